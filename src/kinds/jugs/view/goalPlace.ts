// Where a goal is shown. It is never a line on the glass, since the jugs have no marks.
import { letterOf } from '../../../core/puzzle';
import { numeral } from '../../../locales/format';
import type { JugPuzzle, Wanted } from '../rules';
import { DIGIT_WIDTH, type Layout } from './layout';

/** In pixels, before the board's text is scaled. */
const TAG_FONT = 14;

export const tagTextOf = ({ jug, amount }: Wanted): string => `${letterOf(jug)} = ${numeral(amount)}`;

/** The amount that one jug, whichever it is, must bring to the bomb's scale. */
export const amountToWeigh = ({ goal }: JugPuzzle): number | undefined =>
  goal.type === 'any' ? goal.amount : undefined;

export function goalPlaceOf(
  puzzle: JugPuzzle,
  { briefcase, spots, textScale }: Layout,
): 'scale' | 'jugs' | 'sign' {
  const { goal } = puzzle;
  if (briefcase && amountToWeigh(puzzle) !== undefined) return 'scale';
  const fits = (wanted: Wanted): boolean =>
    tagTextOf(wanted).length * DIGIT_WIDTH * TAG_FONT * textScale <= spots[wanted.jug].room;
  return goal.type === 'named' && goal.wanted.every(fits) ? 'jugs' : 'sign';
}
