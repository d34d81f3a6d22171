import { describe, expect, it } from 'vitest';
import { playMoves } from '../../../core/history';
import { unwrap } from '../../../core/result';
import { Player } from '../../../game/testing/player';
import { currentStep, newTimeline } from '../../../game/timeline';
import { viewFor } from '../../../kinds/views';
import { MOST_PUZZLES } from '../../../notation/assignment';
import { puzzleOf, writeNotation } from '../../../notation/notation';
import { readList } from './list';
import { emptyRows, MOST_PRINTED_MOVES, printedSteps } from './tables';

const towerFrom = (puzzle, from = puzzle.start) => puzzle.follow({ from, plan: 0 });

function sessionAfter(notation, moves) {
  const puzzle = puzzleOf(notation);
  return {
    ...new Player().session,
    setup: { puzzle },
    timeline: newTimeline(puzzle, unwrap(playMoves(puzzle, moves))),
  };
}

function replaying(session) {
  const { cursor } = session.timeline;
  const solution = towerFrom(session.setup.puzzle, currentStep(session.timeline).position);
  return { ...session, mode: { is: 'replay', of: 'solution', origin: cursor, solution, step: 1n } };
}

describe('a pasted list', () => {
  it('takes notation, bare numbers and links, however the lines end', () => {
    const { links, problems } = readList(
      '\ufeff3\t5\t4\r\n\r\n hanoi=3 \rhttps://example.org/#jugs=4,9&goal=6\n',
    );
    expect(links.map(writeNotation)).toEqual(['jugs=3,5 goal=4', 'hanoi=3', 'jugs=4,9 goal=6']);
    expect(problems).toEqual([]);
  });

  it('names each bad line by its number, and keeps the rest', () => {
    const { links, problems } = readList('hanoi=3\n\nhanoi=99\n1. 3 5 4\ndaily=2026-12-25');
    expect(links).toMatchObject([{ puzzle: { notation: 'hanoi=3' } }, { day: '2026-12-25' }]);
    expect(problems).toEqual([
      expect.stringMatching(/^Line 3, “hanoi=99”, is left out\. .*64/),
      expect.stringMatching(/^Line 4, “1\. 3 5 4”, is left out\./),
    ]);
  });

  it('takes an assignment’s link for all its puzzles', () => {
    const { links } = readList('https://example.org/#set=jugs=3,5+goal=4;hanoi=3&help=no');
    expect(links.map(writeNotation)).toEqual(['jugs=3,5 goal=4', 'hanoi=3']);
  });

  it('is refused whole past the limit', () => {
    expect(readList('hanoi=3\n'.repeat(MOST_PUZZLES)).links).toHaveLength(MOST_PUZZLES);
    expect(readList('hanoi=3\n'.repeat(MOST_PUZZLES + 1))).toEqual({
      links: [],
      problems: ['A list may have up to 30 puzzles, and this one has 31.'],
    });
  });
});

describe('an empty table', () => {
  it.each([1, 2, 3, 4, 5, 6, 7])('has room for a tower of %i and a slip', (discs) => {
    const puzzle = puzzleOf(`hanoi=${discs}`);
    const [start, ...rows] = emptyRows(puzzle, { status: 'solved', solution: towerFrom(puzzle) }, false);
    expect(start.slice(0, 2)).toEqual(['0', 'Start']);
    expect(rows.length).toBeGreaterThan(2 ** discs);
    expect(rows.flat()).toEqual(rows.map((_, index) => String(index + 1)));
  });

  it('does not show by its length that a puzzle is impossible', () => {
    const tower = puzzleOf('hanoi=3');
    const jugs = puzzleOf('jugs=2,6 goal=5');
    expect(emptyRows(jugs, { status: 'impossible' }, false)).toHaveLength(
      emptyRows(tower, { status: 'solved', solution: towerFrom(tower) }, false).length,
    );
  });
});

describe('a printed game', () => {
  it('has the moves played, and then all of the replay that follows them', () => {
    const { rows, isCut } = printedSteps(replaying(sessionAfter('hanoi=2', ['AC'])));
    expect(rows.map((row) => row.join('|'))).toEqual([
      '0|Start|2 1|–|–',
      '1|Disc 1 from A to C|2|–|1',
      '2|Disc 1 from C to B|2|1|–',
      '3|Disc 2 from A to C|–|1|2',
      '4|Disc 1 from B to C|–|–|2 1',
    ]);
    expect(isCut).toBe(false);
  });

  it('stops at the limit, and knows how many moves there are', () => {
    const { rows, moves, isCut } = printedSteps(replaying(sessionAfter('hanoi=64', [])));
    expect([rows.length, moves, isCut]).toEqual([MOST_PRINTED_MOVES + 1, 2n ** 64n - 1n, true]);
  });
});

it.each([
  ['jugs=3,5 goal=4', 'fills a jug to the top, empties a jug, or pours'],
  ['jugs=3,5 goal=4 drain=no', 'No water may be thrown away'],
  ['jugs=3,5 goal=2 start=0,5 tap=no drain=yes', 'There is no tap'],
  ['jugs=3,5 goal=2 start=0,5 tap=no', 'No water may be added or thrown away'],
  ['hanoi=3 rule=adjacent', 'only between A and B, or between B and C'],
  ['hanoi=3 rule=cyclic', 'only from A to B, from B to C, or from C to A'],
  ['hanoi=13 goal=BCCCCCCCCCCCC', 'In the goal, A has no discs; B has disc 1; C has discs 2 to 13.'],
])('prints the rules of %s', (notation, words) => {
  const puzzle = puzzleOf(notation);
  expect(viewFor(puzzle.kind).paper.rules(puzzle).join(' ')).toContain(words);
});
