// Settles on one naming for a whole list by playing it under each.
import type { Puzzle } from '../core/puzzle';
import { namesIn, type Choice, type Claim, type Dialect, type ListedStep } from './dialect';
import { byLetter, byNumber, combinations } from './names';
import { playSteps } from './play';
import { isBreach, solves, type ListProblem, type Reading } from './reading';

/** In `(0, 5) Fill B` the position may be the one that the move starts from, or the one that it leaves. */
function positionFirst(steps: readonly ListedStep[]): Choice[] {
  const leadsMove = (index: number): boolean =>
    steps[index]?.claim.is === 'position' && steps[index + 1]?.claim.is === 'move';
  if (steps[0]?.claim.is === 'move' || !steps.some((_, index) => leadsMove(index))) return [{}];
  const revise = (all: readonly ListedStep[]): ListedStep[] =>
    all.map((_, index) => all[index + Number(leadsMove(index)) - Number(leadsMove(index - 1))]);
  return [{}, { revise, note: { is: 'result-first' } }];
}

const isSame = (a: Claim, b: Claim): boolean =>
  a.is === 'position' &&
  b.is === 'position' &&
  a.holdings.every(({ values }, place) => values.join() === b.holdings[place]?.values.join());

/**
 * A position given twice running may be a move that changed nothing, or only printed again. The start, the end,
 * and the left side of `(0, 5) -> (3, 2)` are taken as printed again. A search that follows its parents prints
 * its path backwards.
 */
function positionsAlone(steps: readonly ListedStep[]): Choice[] {
  if (steps.length < 3 || steps.some(({ claim }) => claim.is === 'move')) return [{}];
  const backwards: Choice = { revise: (all) => all.toReversed(), note: { is: 'backwards' }, isRemote: true };
  const isRepeat = ({ line, claim }: ListedStep, index: number): boolean =>
    index > 1 &&
    index < steps.length - 1 &&
    isSame(claim, steps[index - 1].claim) &&
    (line === steps[index - 1].line || line !== steps[index + 1].line);
  if (!steps.some(isRepeat)) return [{}, backwards];
  const revise = (all: readonly ListedStep[]): ListedStep[] =>
    all.map((step, index) =>
      isRepeat(step, index) ? { ...step, claim: { ...step.claim, isRepeat: true } } : step,
    );
  return [{ note: { is: 'repeats-are-not' } }, { revise, note: { is: 'repeats-are-moves' } }];
}

const isPlayed = (error: ListProblem): boolean => isBreach(error) || error.is === 'search-order';

/**
 * Ranks two failed readings: one that could be played beats one that was not understood, and then the later line wins.
 */
function isFurther({ error: a }: Reading, { error: b }: Reading): boolean {
  if (!a || !b) return false;
  return isPlayed(a) === isPlayed(b) ? Number(a.line) > Number(b.line) : isPlayed(a);
}

/** A remote reading that plays this many more moves than any likely one is no accident. */
const CLEAR_LEAD = 3;

/** The legal readings that end differently, or else the reading that gets furthest. */
export function readingsOf<P extends Puzzle>(
  puzzle: P,
  dialect: Dialect<P>,
  steps: readonly ListedStep[],
  order: readonly string[],
): Reading[] {
  const names = new Set<string>();
  for (const { claim } of steps) for (const name of namesIn(claim)) names.add(name);
  const namings = combinations([
    positionFirst(steps),
    positionsAlone(steps),
    ...(dialect.questions?.(puzzle, names, steps, order) ?? [
      [{ places: byLetter(order) }],
      byNumber(order, names),
    ]),
  ]);
  const playAll = (areRemote: boolean): Reading[] =>
    namings
      .filter((choices) => choices.some(({ isRemote }) => isRemote) === areRemote)
      .map((choices) => playSteps(puzzle, dialect, steps, choices));
  const isSolution = (reading: Reading): boolean => solves(puzzle, reading);

  const likely = playAll(false);
  const remote = likely.some(isSolution) ? [] : playAll(true);
  const legal = [...likely.filter(({ error }) => !error), ...remote.filter(isSolution)];
  if (legal.length === 0) {
    const best = likely.reduce((furthest, each) => (isFurther(each, furthest) ? each : furthest));
    return [remote.find(({ history }) => history.length >= best.history.length + CLEAR_LEAD) ?? best];
  }
  const endingOf = (reading: Reading): number => (isSolution(reading) ? reading.history.length : 0);
  return legal.filter(
    (reading, index) => legal.findIndex((each) => endingOf(each) === endingOf(reading)) === index,
  );
}
