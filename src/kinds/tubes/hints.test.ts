// Each sentence is held to the positions of the solution, read as text.
import { expect, test } from 'vitest';
import { placeOf } from '../../core/puzzle';
import { puzzleOf } from '../../notation/notation';
import { allMoves, remaindersOf, solutionOf, TWO_LINES } from '../testing';
import { textOf } from '../text';
import { nameOf } from './colours';
import { tubeChapters } from './levels';
import { PALETTE } from './rules';

const LETTERS = new Map(Array.from(PALETTE, (letter, index) => [nameOf(index + 1), letter]));
const BLANK = new RegExp(`\\b(${[...LETTERS.keys()].join('|')}|[A-R]|\\d+)\\b`, 'g');

function stepsOf(puzzle, solution) {
  const tubesAfter = (step) => solution.positionAfter(BigInt(step)).map((tube) => puzzle.spell(tube));
  return allMoves(solution).map(([from, to], step) => {
    const [before, after] = [tubesAfter(step), tubesAfter(step + 1)];
    const [colour, left] = [before[placeOf(from)].at(-1), after[placeOf(from)]];
    const finished = after[placeOf(to)] === colour.repeat(puzzle.depth) ? colour : undefined;
    return { from, to, colour, left, onto: before[placeOf(to)], finished, after };
  });
}

const uncovers = ({ left, colour }, under) => left.endsWith(under) && under !== colour;
const arrives = ({ first, next }, colour, from) =>
  next.to === first.from && next.from === from && next.colour === colour;

const CLAIMS = {
  'This finishes _, the last colour.': ({ first, steps }, colour) =>
    first.finished === colour && steps.length === 1,
  'This finishes _ and frees tube _.': ({ first }, colour, tube) =>
    first.finished === colour && first.from === tube && !first.left,
  'This finishes _ and uncovers _.': ({ first }, colour, under) =>
    first.finished === colour && uncovers(first, under),
  'This frees tube _.': ({ first }, tube) => first.from === tube && !first.left,
  'Only some of the _ fits.': ({ first }, colour) => first.colour === colour && first.left.endsWith(colour),
  'This uncovers _.': ({ first }, under) => uncovers(first, under),
  'This uncovers the last _.': ({ first }, under) =>
    uncovers(first, under) && !first.after.some((tube) => new RegExp(`${under}[^${under}]`).test(tube)),
  'This leaves only _ in _.': ({ first }, under, tube) =>
    first.from === tube && new RegExp(`^${under}+$`).test(first.left),
  'The _ in _ will need it.': (facts, ...blanks) => arrives(facts, ...blanks) && !facts.next.onto,
  'The _ in _ will join it.': (facts, colour, from) =>
    arrives(facts, colour, from) && uncovers(facts.first, colour),
  'That makes room for the _ in _.': arrives,
  'Later, tube _ takes _ from tube _.': (facts, tube, ...blanks) =>
    facts.first.from === tube && arrives(facts, ...blanks),
  'The rest will go to tube _.': ({ first, next }, to) =>
    next.from === first.from && next.to === to && next.colour === first.colour,
  'The _ will get a tube of its own.': ({ first, next }, colour) =>
    next.from === first.from && next.colour === colour && !next.onto,
  'It will join the _ in _.': ({ first, next }, colour, to) =>
    next.from === first.from && next.to === to && next.onto.endsWith(colour),
  'The _ will go to tube _ later.': ({ first, next }, colour, to) =>
    next.from === first.from && next.to === to && next.colour === colour,
  'You can finish a colour right now.': ({ first }) => first.finished,
  'You can free a tube right now.': ({ first }) => !first.left,
  'Aim to finish _. That is _ moves away.': ({ steps }, colour, moves) =>
    steps[moves - 1].finished === colour,
  'Aim to free tube _. That is _ moves away.': ({ steps }, tube, moves) =>
    steps[moves - 1].from === tube && !steps[moves - 1].left,
};

/** The tube that a sentence names must have the colour on top now, where the player looks for it. */
const isOnBoard = (sentence, { first }) => {
  const [, colour, tube] = /[Tt]he (\w+) in ([A-R])\b/.exec(sentence) ?? [];
  return !tube || first.after[placeOf(tube)].endsWith(LETTERS.get(colour));
};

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
      const [reason, nudge] = [textOf(puzzle).reason(rest), textOf(puzzle).nudge(rest)];
      if (Math.max(reason.length, nudge.length) > TWO_LINES) faults.push(reason);
      for (const sentence of [...reason.split(/(?<=\.) /), nudge]) {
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
    'This uncovers the last red. The red in A will join it.',
  );
});
