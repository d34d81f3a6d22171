import { t } from '@lingui/core/macro';
import { compareDares, type Dare } from '../../core/dare';
import { inOneLine, numeral } from '../../locales/format';
import { describeScore } from '../../parts/sentences';

/** Who has won a dare. */
export function describeVerdict(own: Dare, friend: Dare, par: bigint): string {
  if (friend.moves < par)
    return t`Your friend claims ${{ score: describeScore(friend) }}, but it cannot be done in fewer than ${{ par: numeral(par) }}.`;
  const isTie = own.moves === friend.moves && own.seconds && friend.seconds;
  const mine = describeScore({ moves: own.moves, seconds: isTie ? own.seconds : undefined });
  const theirs = describeScore({ moves: friend.moves, seconds: isTie ? friend.seconds : undefined });
  if (own.isHelped && !friend.isHelped)
    return t`Your friend wins with ${theirs}, unaided. You took ${mine}, with help.`;
  if (friend.isHelped && !own.isHelped)
    return t`You win! You took ${mine} unaided, and your friend ${theirs} with help.`;
  const verdicts = {
    won: t`You win! You took ${mine}, and your friend ${theirs}.`,
    lost: t`Your friend wins with ${theirs}. You took ${mine}.`,
    drawn: t`A draw: you both took ${mine}.`,
  };
  return inOneLine(verdicts[compareDares(own, friend)], own.isHelped && t`You both had help.`);
}
