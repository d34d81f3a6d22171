// What each door opens on, where the address has no `#`.
import { t } from '@lingui/core/macro';
import type { ComponentType } from 'react';
import { onDemand } from '../../controls/onDemand';
import type { Puzzle } from '../../core/puzzle';
import { EXAMPLE } from '../../features/jugSolver/example';
import type { Home } from '../../game/address';
import type { Session } from '../../game/session/session';
import { kindOf } from '../../kinds';
import { LEVELS } from '../../levels/path';
import { puzzleOf } from '../../notation/notation';
import type { DoorName } from './page';

interface Door {
  readonly name: () => string;
  readonly home: () => Home;
  /** Shown while no puzzle is open. */
  readonly Tool?: ComponentType;
  /** The puzzle whose answer the tool opens on. */
  readonly example?: Puzzle;
  /** Whether the page's article is about what is on the screen. */
  readonly isAbout: (session: Session) => boolean;
}

/** Under set work or a friend's dare, an article would be a distraction, or an answer. */
const isOwnGame = ({ opening, activity }: Session): boolean => opening > 0 && activity.board === 'by-puzzle';

const withTool = (Tool: ComponentType): Omit<Door, 'name'> => ({
  home: () => 'no-puzzle',
  Tool,
  isAbout: ({ opening }) => opening === 0,
});

export const DOORS: Readonly<Record<DoorName, Door>> = {
  root: {
    name: () => t`The Die Hard challenge`,
    home: () => 'last-played',
    isAbout: (session) => isOwnGame(session) && session.setup.puzzle.notation === LEVELS[0].notation,
  },
  'water-jug-solver': {
    name: () => t`Water jug solver`,
    ...withTool(onDemand(() => import('../../features/jugSolver/JugSolver'))),
    example: puzzleOf(`jugs=${EXAMPLE.a},${EXAMPLE.b} goal=${EXAMPLE.goal}`),
  },
  'tower-of-hanoi': {
    name: () => t`Tower of Hanoi`,
    home: () => ({ puzzle: puzzleOf('hanoi=3') }),
    isAbout(session) {
      const { puzzle } = session.setup;
      return isOwnGame(session) && kindOf(puzzle).plainTower?.(puzzle) !== undefined;
    },
  },
  'water-sort-solver': {
    name: () => t`Water sort solver`,
    ...withTool(onDemand(() => import('../../features/copier/Copier'))),
  },
  teachers: {
    name: () => t`Puzzles for a class`,
    ...withTool(onDemand(() => import('../../features/classroom/overview/Overview'))),
  },
};

export const titleOf = (door: DoorName): string => t`Four Gallons: ${{ goal: DOORS[door].name() }}`;
