import { expect, test } from 'vitest';
import { columnsOf, inOrder } from './heading';

test.each([
  ['goal;A;B', '4;3;5'],
  ['A,B,C', '3,5,4'],
  ['C A B', '4 3 5'],
  ['"B";"A";"Goal"', '"5";"3";"4"'],
  ['Target\tJug 1\tJug 2', '4\t3\t5'],
  ['target jug A jug B', '4 3 5'],
  ['jugB,target_amount,jugA', '5,4,3'],
  ['Target capacity,Capacity,Capacity', '4,3,5'],
  ['d,m,n', '4,3,5'],
  ['goal,small,big', '4,3,5'],
  [';Ziel;Krug 2;Krug 1;', ';4;5;3;'],
  ['目标，壶A，壶B', '４，３，５'],
  ['goal,A,B,Remarks', '4,3,5,'],
])('under %j, %j is jugs of 3 and 5 and a goal of 4', (heading, row) => {
  const columns = columnsOf(heading);
  expect(columns && inOrder(row, columns)).toEqual({ ok: true, value: '3 5 4' });
});

test.each(['goal;jugs', 'id;size;goal', 'jug A;jug B;jug C', 'A;B;start', 'A;B;C;goal', 'goal;target;A'])(
  '%j is refused',
  (heading) => {
    expect(columnsOf(heading)).toMatchObject({ ok: false, error: expect.stringContaining(heading) });
  },
);

test.each([
  'Puzzles',
  'Goal practice puzzles',
  'Water jug puzzles, week one',
  'Plan A or plan B',
  'Target practice, week one',
  'jugs;goal',
  'A 3, B 5, goal 4',
])('%j names no order of columns', (line) => {
  expect(columnsOf(line)).toBeUndefined();
});
