import { expect, test } from 'vitest';
import { solve } from '../../kinds/engines';
import { fieldsOf, paint } from '../../kinds/tubes/grid';
import { PALETTE } from '../../kinds/tubes/tube';
import { copyOfReading, levelOf, readCopy, withPainted, writeCopy } from './copy';
import { probeOf, restarted, withAnswer } from './learning';

test('a hidden level is learned through a restart, with a reload after every answer', () => {
  const truth = ['GVRG', 'RYVY', 'VOBB', 'PYPO', 'GGRV', 'PRYO', 'BOBP', ''];
  let copy = restarted(readCopy({ tubes: truth.map((tube) => (tube ? `???${tube[3]}` : '0000')).join() }));
  let restarts = 0;
  for (let answer = solve(copy.reached); answer.status !== 'solved' && restarts < 12;) {
    if (answer.moves?.length) {
      const probe = probeOf(copy.reached, answer.moves);
      copy = withAnswer(copy, probe, PALETTE.indexOf(truth[probe.slot.tube][probe.slot.height]) + 1);
    } else {
      copy = restarted(copy);
      restarts++;
    }
    copy = readCopy(JSON.parse(JSON.stringify(writeCopy(copy))));
    answer = solve(copy.reached ?? levelOf(copy).value);
  }
  expect(restarts).toBeGreaterThan(0);
  const level = levelOf(copy).value;
  expect(level.start.map((tube) => level.spell(tube))).toEqual(truth);
  expect(level.covered).toEqual([3, 3, 3, 3, 3, 3, 3, 0]);
});

test('a colour that the counts rule out is not taken', () => {
  const copy = restarted(readCopy({ tubes: '?R,?B,00' }));
  const probe = probeOf(copy.reached, ['AC']);
  expect(withAnswer(copy, probe, PALETTE.indexOf('G') + 1)).toBeUndefined();
  expect(withAnswer(copy, probe, PALETTE.indexOf('B') + 1).reached.notation).toBe(
    'tubes=B,RB,R covered=0,1,0',
  );
});

test('a damaged draft opens as a blank one', () => {
  expect(fieldsOf(readCopy({ tubes: '12', reached: 'hanoi=3' }).grid)).toEqual(fieldsOf(readCopy().grid));
});

test.each(['RB00,0000,0000', 'RRRR,RRBB,BBBB'])('the first release’s draft %s opens whole', (tubes) => {
  expect(fieldsOf(readCopy({ tubes }).grid)).toEqual({ tubes, sizes: '4,4,4', rule: 'water' });
});

test('each unit in doubt takes one tap, and a reload still asks for a comparison', () => {
  const doubts = [
    { tube: 0, height: 1 },
    { tube: 1, height: 1 },
  ];
  const colours = ['Rd8342c', 'B2f35c8'];
  const reading = {
    tubes: ['RR', 'BB', '0'],
    sizes: [2, 2, 2],
    rows: [2, 1],
    rule: 'water',
    colours,
    doubts,
  };
  let copy = copyOfReading({ ...reading, isSure: false }, undefined, readCopy());
  for (const letter of 'BR')
    copy = withPainted(copy, paint(copy.grid, PALETTE.indexOf(letter) + 1), copy.grid.cursor);
  expect(levelOf(copy).value.notation).toBe('tubes=RB,BR,0');
  expect(readCopy(writeCopy(copy))).toMatchObject({ grid: { rows: [2, 1] }, colours, doubts: [] });
});
