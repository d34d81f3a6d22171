import { t } from '@lingui/core/macro';
import { AnimatePresence } from 'framer-motion';
import type { ComponentProps, ComponentType, ReactNode } from 'react';
import { Boundary } from '../controls/Boundary';
import { Dialog } from '../controls/Dialog';
import { onDemand } from '../controls/onDemand';
import type { DialogName } from '../game/session/session';
import { useGame, useSession } from '../parts/useGame';

interface Page extends Pick<ComponentProps<typeof Dialog>, 'size'> {
  readonly title: () => string;
  readonly Body: ComponentType;
}

const PAGES: Record<DialogName, Page> = {
  menu: { title: () => t`Menu`, size: 'narrow', Body: onDemand(() => import('./menu/Menu')) },
  learn: { title: () => t`Learn`, size: 'narrow', Body: onDemand(() => import('./menu/Learn')) },
  teachers: { title: () => t`For teachers`, size: 'narrow', Body: onDemand(() => import('./menu/Teachers')) },
  rules: { title: () => t`How to play`, size: 'medium', Body: onDemand(() => import('./menu/Rules')) },
  keys: { title: () => t`Keys`, size: 'medium', Body: onDemand(() => import('./menu/Keys')) },
  levels: { title: () => t`Levels`, size: 'wide', Body: onDemand(() => import('./LevelsPage')) },
  endless: {
    title: () => t`Endless`,
    size: 'medium',
    Body: onDemand(() => import('../features/levels/endless/Endless')),
  },
  statistics: {
    title: () => t`Statistics`,
    size: 'medium',
    Body: onDemand(() => import('./StatisticsPage')),
  },
  ending: {
    title: () => t`Chapter complete`,
    size: 'medium',
    Body: onDemand(() => import('../features/levels/ending/Ending')),
  },
  finale: {
    title: () => t`The end of the path`,
    size: 'wide',
    Body: onDemand(() => import('../features/levels/ending/Ending')),
  },
  editor: {
    title: () => t`Make a puzzle`,
    size: 'wide',
    Body: onDemand(() => import('../features/editor/Editor')),
  },
  copier: {
    title: () => t`Solve a colour sort`,
    size: 'wide',
    Body: onDemand(() => import('../features/copier/Copier')),
  },
  steps: {
    title: () => t`All steps`,
    size: 'medium',
    Body: onDemand(() => import('../features/copier/MoveList')),
  },
  check: {
    title: () => t`Check my solution`,
    size: 'medium',
    Body: onDemand(() => import('../features/review/Check')),
  },
  share: { title: () => t`Share`, size: 'medium', Body: onDemand(() => import('../features/share/Share')) },
  settings: {
    title: () => t`Settings`,
    size: 'narrow',
    Body: onDemand(() => import('../features/settings/Settings')),
  },
  worksheet: {
    title: () => t`Worksheet`,
    size: 'medium',
    Body: onDemand(() => import('../features/classroom/worksheet/Worksheet')),
  },
  class: {
    title: () => t`For a class`,
    size: 'wide',
    Body: onDemand(() => import('../features/classroom/setting/ForClass')),
  },
  assignment: {
    title: () => t`Assignment`,
    size: 'medium',
    Body: onDemand(() => import('../features/classroom/pupil/PuzzleList')),
  },
  handIn: {
    title: () => t`Hand in`,
    size: 'medium',
    Body: onDemand(() => import('../features/classroom/pupil/HandIn')),
  },
  mark: {
    title: () => t`Mark`,
    size: 'wide',
    Body: onDemand(() => import('../features/classroom/marks/Mark')),
  },
  table: {
    title: () => t`Table of steps`,
    size: 'medium',
    Body: onDemand(() => import('../features/table/StepTable')),
  },
};

export function Dialogs(): ReactNode {
  const { dispatch } = useGame();
  const name = useSession((session) => session.dialog);
  const page = name && PAGES[name];
  return (
    <AnimatePresence>
      {page && (
        <Dialog
          key={name}
          title={page.title()}
          size={page.size}
          onClose={() => dispatch({ is: 'open-dialog' })}
        >
          <Boundary>
            <page.Body />
          </Boundary>
        </Dialog>
      )}
    </AnimatePresence>
  );
}
