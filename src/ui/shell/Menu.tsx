import {
  ClipboardCheck,
  Keyboard,
  Layers,
  PencilRuler,
  Settings,
  Share2,
  Thermometer,
  Waypoints,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { viewFor } from '../../puzzles/views';
import { toggleMeter } from '../../store/help';
import { openDialog, openPanel } from '../../store/overlays';
import { startReplay } from '../../store/replay';
import { useSession } from '../../store/session';

interface ItemProps {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly about?: string;
  readonly onClick: () => void;
}

function Item({ icon: Icon, name, about, onClick }: ItemProps): ReactNode {
  return (
    <li>
      <button type="button" onClick={onClick}>
        <Icon aria-hidden size={22} />
        <span>
          <b>{name}</b> {about && <small>{about}</small>}
        </span>
      </button>
    </li>
  );
}

const closingMenu = (action: () => void) => (): void => {
  openDialog(undefined);
  action();
};

function openLesson(): void {
  startReplay();
  openPanel('lesson');
}

export default function Menu(): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const showsMeter = useSession((session) => session.showsMeter);
  const { lesson } = viewFor(puzzle.kind);
  return (
    <ul className="menu">
      <Item
        icon={PencilRuler}
        name="Make a puzzle"
        about="Your own jugs or discs"
        onClick={() => openDialog('editor')}
      />
      <Item
        icon={Share2}
        name="Share"
        about="Send this puzzle to a friend"
        onClick={() => openDialog('share')}
      />
      <Item
        icon={Waypoints}
        name="Map"
        about="Every position, and your route among them"
        onClick={closingMenu(() => openPanel('map'))}
      />
      <Item
        icon={Thermometer}
        name={showsMeter ? 'Hide warmer or colder' : 'Warmer or colder'}
        about="Moves still needed. Counts as help"
        onClick={closingMenu(toggleMeter)}
      />
      {lesson?.fits(puzzle) && (
        <Item
          icon={Layers}
          name={lesson.title}
          about="Watch how the solution is found"
          onClick={closingMenu(openLesson)}
        />
      )}
      <Item
        icon={ClipboardCheck}
        name="Check my solution"
        about="Paste a list of moves"
        onClick={() => openDialog('check')}
      />
      <Item icon={Settings} name="Settings" onClick={() => openDialog('settings')} />
      <Item icon={Keyboard} name="Keys" onClick={() => openDialog('keys')} />
    </ul>
  );
}
