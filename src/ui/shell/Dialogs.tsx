import { type ComponentProps, type ComponentType, type ReactNode } from 'react';
import { Boundary } from '../../controls/Boundary';
import { Dialog } from '../../controls/Dialog';
import { onDemand } from '../../controls/onDemand';
import { openDialog } from '../../store/overlays';
import { useSession, type DialogName } from '../../store/session';

const DIALOGS: Record<
  DialogName,
  Pick<ComponentProps<typeof Dialog>, 'title' | 'size'> & { Body: ComponentType }
> = {
  menu: { title: 'Menu', size: 'narrow', Body: onDemand(() => import('./Menu')) },
  levels: { title: 'Levels', size: 'wide', Body: onDemand(() => import('../levels/Levels')) },
  editor: { title: 'Make a puzzle', size: 'wide', Body: onDemand(() => import('../editor/Editor')) },
  check: { title: 'Check my solution', size: 'medium', Body: onDemand(() => import('../review/Check')) },
  share: { title: 'Share', size: 'medium', Body: onDemand(() => import('../share/Share')) },
  settings: { title: 'Settings', size: 'narrow', Body: onDemand(() => import('../settings/Settings')) },
  keys: { title: 'Keys', size: 'medium', Body: onDemand(() => import('./Keys')) },
};

export function Dialogs(): ReactNode {
  const name = useSession((session) => session.dialog);
  if (!name) return null;
  const { title, size, Body } = DIALOGS[name];
  return (
    <Dialog key={name} title={title} size={size} onClose={() => openDialog(undefined)}>
      <Boundary name="This page">
        <Body />
      </Boundary>
    </Dialog>
  );
}
