// How each page is described to a search engine, in a chat's preview, and by the other pages.
import { t } from '@lingui/core/macro';
import type { DoorName } from '../app/doors/page';

export const SUMMARIES: Readonly<Record<DoorName, () => { description: string; picture: string }>> = {
  root: () => ({
    description: t`Play the Die Hard water-jug challenge, any other pouring puzzle, colour sort or the Tower of Hanoi, with hints that say why.`,
    picture: t`One glass jug pours into another, beside a fountain in a park.`,
  }),
  'water-jug-solver': () => ({
    description: t`Type two sizes and a goal. Get the fewest steps, or the reason why there is no way.`,
    picture: t`Two glass jugs stand beside a fountain.`,
  }),
  'tower-of-hanoi': () => ({
    description: t`Choose the number of discs, ask for a hint, or watch the shortest solution.`,
    picture: t`Coloured discs are stacked on three pegs.`,
  }),
  'water-sort-solver': () => ({
    description: t`Stuck on a water sort or ball sort level? Choose a screenshot, and follow the solution move by move.`,
    picture: t`Glass tubes hold layers of coloured water.`,
  }),
  teachers: () => ({
    description: t`Set puzzles with one link, and turn the pupils’ replies into a table of marks. Free, with no accounts.`,
    picture: t`Two jugs stand beside a map of all their positions.`,
  }),
};
