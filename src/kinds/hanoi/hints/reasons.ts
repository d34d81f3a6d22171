import { plural, t } from '@lingui/core/macro';
import { letterOf } from '../../../core/puzzle';
import type { Solution } from '../../../core/solution';
import type { HanoiPuzzle } from '../rules';
import { explainFirstMove, nextAim, type FollowUp, type MoveEffect, type Reason } from './explain';
import { bearingOf, type Bearing } from './milestones';

function describeEffect(effect: MoveEffect): string {
  const disc = effect.disc;
  const to = letterOf(effect.to);
  const larger = 'larger' in effect ? effect.larger : 0;
  const target = 'target' in effect ? letterOf(effect.target) : '';
  const next = 'next' in effect ? letterOf(effect.next) : '';
  switch (effect.is) {
    case 'uncover':
      return t`Disc ${disc} waits on ${to}, so disc ${larger} can go to ${target}.`;
    case 'clear':
      return t`Disc ${disc} moves to ${to}, clearing ${target} for disc ${larger}.`;
    case 'pass':
      return t`Disc ${disc} steps to ${to}. It will go on to ${next}, to make way for disc ${larger}.`;
    case 'forced-stop':
      return t`Disc ${disc} cannot go straight to ${next}, so it stops on ${to} first.`;
    case 'detour':
      return t`Disc ${disc} stops on ${to} on its way to ${next}. That will save the other discs some moves.`;
    case 'home':
      return t`Disc ${disc} goes home to ${to}, and will not move again.`;
    case 'last':
      return t`Disc ${disc} lands on ${to}, and every disc is home!`;
  }
}

function describeFollowUp(followUp: FollowUp): string {
  const peg = letterOf(followUp.peg);
  if (followUp.is === 'joined') {
    const { discs } = followUp;
    return plural(discs, {
      1: `Disc 1 will wait on ${peg} too.`,
      2: `Discs 1 and 2 will wait on ${peg} too.`,
      other: `Discs 1 to # will wait on ${peg} too.`,
    });
  }
  const { disc } = followUp;
  return followUp.is === 'helps'
    ? t`That will help disc ${disc} get to ${peg}.`
    : t`Next, disc ${disc} has to reach ${peg}.`;
}

function describeBearing(bearing: Bearing): string {
  if (bearing.is === 'largest') {
    const { disc, moves } = bearing;
    return plural(moves, {
      one: `Disc ${disc} moves next.`,
      other: `Disc ${disc}’s turn comes in # more moves.`,
    });
  }
  const peg = letterOf(bearing.peg);
  if (bearing.is === 'overview') {
    const { disc, piles } = bearing;
    const [{ discs }, second] = piles;
    const spare = letterOf(piles[0].peg);
    if (piles.length === 1)
      return plural(discs, {
        2: `The plan: first stack discs 1 and 2 on ${spare}, so that disc ${disc} can go to ${peg}.`,
        other: `The plan: first stack discs 1 to # on ${spare}, so that disc ${disc} can go to ${peg}.`,
      });
    const others = second.discs;
    const other = letterOf(second.peg);
    return plural(discs, {
      one: `The plan: first park # disc on ${spare} and ${others} on ${other}, so that disc ${disc} can go to ${peg}.`,
      other: `The plan: first park # discs on ${spare} and ${others} on ${other}, so that disc ${disc} can go to ${peg}.`,
    });
  }
  const { discs, moves } = bearing;
  return plural(moves, {
    0: `That completes a tower of ${discs} on ${peg}.`,
    one: `One more move makes a tower of ${discs} on ${peg}.`,
    other: `In # more moves, ${peg} has a tower of ${discs}.`,
  });
}

/** Nothing where the move is a milestone itself, or where what follows from it is the next one. */
function describeInPlan(bearing: Bearing, { effect, followUp }: Reason): string[] | undefined {
  if (bearing.is === 'overview') return [describeBearing(bearing)];
  if (!('larger' in effect) || (followUp?.is === 'joined' && followUp.discs > 1)) return undefined;
  const disc = effect.disc;
  const to = letterOf(effect.to);
  return [
    effect.is === 'pass'
      ? t`Disc ${disc} goes via ${to} to ${{ next: letterOf(effect.next) }}, out of disc ${{ larger: effect.larger }}’s way.`
      : describeEffect(effect),
    describeBearing(bearing),
  ];
}

/** What the first move does, and what follows from it or, on a long way, its place in the plan. */
export function hanoiReason(puzzle: HanoiPuzzle, solution: Solution): string[] {
  const reason = explainFirstMove(puzzle, solution);
  const bearing = bearingOf(puzzle, solution);
  const inPlan = bearing && describeInPlan(bearing, reason);
  if (inPlan) return inPlan;
  const { effect, followUp } = reason;
  return followUp ? [describeEffect(effect), describeFollowUp(followUp)] : [describeEffect(effect)];
}

export function hanoiNudge(puzzle: HanoiPuzzle, solution: Solution): string {
  const aim = nextAim(puzzle, solution);
  const peg = 'peg' in aim ? letterOf(aim.peg) : '';
  switch (aim.is) {
    case 'stack': {
      const { discs, larger } = aim;
      return plural(discs, {
        2: `Try to stack discs 1 and 2 on ${peg}, out of disc ${larger}’s way.`,
        other: `Try to stack discs 1 to # on ${peg}, out of disc ${larger}’s way.`,
      });
    }
    case 'clear-way':
      return t`Try to clear the way for disc ${{ disc: aim.disc }} to go to ${peg}.`;
    case 'way-is-clear':
      return t`Look for the largest disc that is not home yet.`;
    case 'last':
      return t`Only one disc is not home yet.`;
  }
}
