import { plural, t } from '@lingui/core/macro';
import { letterOf } from '../../../core/puzzle';
import type { Solution } from '../../../core/solution';
import { explainFirstMove, nextAim, type Deed, type Sequel } from './explain';
import type { HanoiPuzzle } from '../rules';

function describeDeed(deed: Deed): string {
  const [disc, to] = [deed.disc, letterOf(deed.to)];
  const larger = 'larger' in deed ? deed.larger : 0;
  const target = 'target' in deed ? letterOf(deed.target) : '';
  const next = 'next' in deed ? letterOf(deed.next) : '';
  switch (deed.is) {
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

function describeSequel(sequel: Sequel): string {
  const peg = letterOf(sequel.peg);
  if (sequel.is === 'joined') {
    const { discs } = sequel;
    return plural(discs, {
      1: `Disc 1 will wait on ${peg} too.`,
      2: `Discs 1 and 2 will wait on ${peg} too.`,
      other: `Discs 1 to # will wait on ${peg} too.`,
    });
  }
  const { disc } = sequel;
  return sequel.is === 'helps'
    ? t`That will help disc ${disc} get to ${peg}.`
    : t`Next, disc ${disc} has to reach ${peg}.`;
}

/** What the first move does, and what follows from it. */
export function hanoiReason(puzzle: HanoiPuzzle, solution: Solution): string[] {
  const { deed, sequel } = explainFirstMove(puzzle, solution);
  return sequel ? [describeDeed(deed), describeSequel(sequel)] : [describeDeed(deed)];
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
