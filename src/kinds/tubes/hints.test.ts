// Each sentence is held to the positions of the solution, read as text.
import { expect, test } from 'vitest';
import { placeOf } from '../../core/puzzle';
import { puzzleOf } from '../../notation/notation';
import { allMoves, remaindersOf, solutionOf, TWO_LINES } from '../testing';
import { textOf } from '../text';
import { nameOf, nameWithSymbol } from './colours';
import { tubeChapters } from './levels';
import { PALETTE } from './tube';

const LETTERS = new Map(Array.from(PALETTE, (letter, index) => [nameOf(index + 1), letter]));
const BLANK = new RegExp(`\\b(${[...LETTERS.keys()].join('|')}|[A-X]|\\d+)\\b`, 'g');

function stepsOf(puzzle, solution) {
  const tubesAfter = (step) => solution.positionAfter(BigInt(step)).map((tube) => puzzle.spell(tube));
  return allMoves(solution).map(([from, to], step) => {
    const before = tubesAfter(step);
    const after = tubesAfter(step + 1);
    const colour = before[placeOf(from)].at(-1);
    const left = after[placeOf(from)];
    const finished = after[placeOf(to)] === colour.repeat(puzzle.sizes[placeOf(to)]) ? colour : undefined;
    return { from, to, colour, left, onto: before[placeOf(to)], finished, after };
  });
}

const uncovers = ({ left, colour }, under) => left.endsWith(under) && under !== colour;
const arrives = ({ first, next }, colour, from) =>
  next.to === first.from && next.from === from && next.colour === colour;

const CLAIMS = {
  'With this _, all is sorted.': ({ first, steps }, colour) =>
    first.finished === colour && steps.length === 1,
  'This fills _ with _ and frees _.': ({ first }, to, colour, tube) =>
    first.finished === colour && first.to === to && first.from === tube && !first.left,
  'This finishes _ and uncovers _.': ({ first }, to, under) =>
    first.finished && first.to === to && uncovers(first, under),
  'There is more _ under it.': ({ first }, colour) => first.colour === colour && first.left.endsWith(colour),
  'Moving _ frees tube _.': ({ first }, colour, tube) =>
    first.colour === colour && first.from === tube && !first.left,
  'Only some of the _ fits.': ({ first }, colour) => first.colour === colour && first.left.endsWith(colour),
  'This uncovers _.': ({ first }, under) => uncovers(first, under),
  'This uncovers the last _.': ({ first }, under) =>
    uncovers(first, under) && !first.after.some((tube) => new RegExp(`${under}[^${under}]`).test(tube)),
  'This leaves only _ in _.': ({ first }, under, tube) =>
    first.from === tube && new RegExp(`^${under}+$`).test(first.left),
  'The _ in _ will need it.': (facts, ...blanks) => arrives(facts, ...blanks) && !facts.next.onto,
  'The _ in _ will go on top.': (facts, colour, from) =>
    arrives(facts, colour, from) && uncovers(facts.first, colour),
  'That makes room for the _ in _.': arrives,
  'Later, _ takes _ from _.': (facts, tube, ...blanks) =>
    facts.first.from === tube && arrives(facts, ...blanks),
  'More will go to tube _.': ({ first, next }, to) =>
    next.from === first.from && next.to === to && next.colour === first.colour,
  'The _ will get its own tube.': ({ first, next }, colour) =>
    next.from === first.from && next.colour === colour && !next.onto,
  'The _ will join that in _.': ({ first, next }, colour, to) =>
    next.from === first.from && next.to === to && next.onto.endsWith(colour),
  'The _ will go to _ later.': ({ first, next }, colour, to) =>
    next.from === first.from && next.to === to && next.colour === colour,
  'You can finish a tube right now.': ({ first }) => first.finished,
  'You can free a tube right now.': ({ first }) => !first.left,
  'Aim to fill a tube with _. That is _ moves away.': ({ steps }, colour, moves) =>
    steps[moves - 1].finished === colour,
  'Aim to free tube _. That is _ moves away.': ({ steps }, tube, moves) =>
    steps[moves - 1].from === tube && !steps[moves - 1].left,
};

/** The tube that a sentence names must have the colour on top now, where the player looks for it. */
const isOnBoard = (sentence, { first }) => {
  const [, colour, tube] = /[Tt]he (\w+) in ([A-X])\b/.exec(sentence) ?? [];
  return !tube || first.after[placeOf(tube)].endsWith(LETTERS.get(colour));
};

const lacksSymbol = (text) =>
  [...LETTERS.keys()].some(
    (name, index) => new RegExp(`\\b${name}\\b`).test(text) && !text.includes(nameWithSymbol(index + 1)),
  );

test('every reason and nudge of every level is true, and fits two lines', () => {
  const faults = [];
  for (const { notation } of tubeChapters.flatMap(({ levels }) => levels)) {
    const puzzle = puzzleOf(notation);
    const all = stepsOf(puzzle, solutionOf(puzzle));
    for (const [played, rest] of remaindersOf(solutionOf(puzzle)).entries()) {
      const steps = all.slice(played);
      const [first] = steps;
      const facts = {
        steps,
        first,
        next: steps.slice(1).find(({ from, to }) => [from, to].includes(first.from)),
      };
      const reason = textOf(puzzle).reason(rest);
      const nudge = textOf(puzzle).nudge(rest);
      if (Math.max(reason.length, nudge.length) > TWO_LINES) faults.push(reason);
      faults.push(...[reason, nudge].filter(lacksSymbol));
      for (const sentence of [...reason.split(/(?<=\.) /), nudge].map((each) =>
        each.replace(/ \(\w+\)/g, ''),
      )) {
        const blanks = (sentence.match(BLANK) ?? []).map((blank) => LETTERS.get(blank) ?? blank);
        if (!CLAIMS[sentence.replace(BLANK, '_')]?.(facts, ...blanks) || !isOnBoard(sentence, facts))
          faults.push(`${notation}, after ${played}: ${sentence}`);
      }
    }
  }
  expect(faults).toEqual([]);
});

test('a reason names what the pour is for', () => {
  const puzzle = puzzleOf('tubes=BYYR,YYBR,RRBB,0');
  expect(textOf(puzzle).reason(solutionOf(puzzle))).toBe(
    'This uncovers the last red (heart). The red in A will go on top.',
  );
});

test('a step says so where the other game may still hide some of what it pours', () => {
  const puzzle = puzzleOf('tubes=B?R,RBB,0');
  const text = textOf(puzzle);
  expect(text.caution(puzzle.start, 'AC')).toBe(
    'This may need a second pour, as more red (heart) is hidden in A.',
  );
  expect(text.caution(puzzle.start, 'BC')).toBeUndefined();
  const balls = puzzleOf('tubes=B?R,RBB,0 rule=balls');
  expect(textOf(balls).caution(balls.start, 'AC')).toBeUndefined();
});
