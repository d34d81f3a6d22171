import { hasModifier, letterKeyOf, useKeys } from '../../controls/keys';
import { playHint, showHint, toggleMeter } from '../../store/help';
import { closeHelp, openDialog, openPanel } from '../../store/overlays';
import { redoMove, restartGame, takeOver, undoMove } from '../../store/play';
import { startReplay, stepReplay, togglePlaying } from '../../store/replay';
import { isTimeUp, isWon, useSession, type Session } from '../../store/session';
import { useSettings } from '../../store/settings';
import { playNext } from '../play/next';

interface Shortcut {
  /** In lower case. */
  readonly key: string;
  readonly shown?: string;
  readonly name: string;
  readonly appliesTo?: (session: Session) => unknown;
  readonly run: (session: Session) => void;
}

const inReplay = ({ replay }: Session): unknown => replay?.solution;

export const SHORTCUTS: readonly Shortcut[] = [
  { key: 'z', name: 'Undo', run: undoMove },
  { key: 'y', name: 'Redo', run: redoMove },
  { key: 'r', name: 'Restart', run: restartGame },
  { key: 'h', name: 'Hint', run: () => showHint() },
  {
    key: 'p',
    name: 'Play the hint, or play and pause the replay',
    run: ({ replay }) => (replay ? togglePlaying() : playHint()),
  },
  { key: 's', name: 'Solve', run: () => startReplay() },
  {
    key: 'arrowleft',
    shown: 'Left',
    name: 'Step back in the replay',
    appliesTo: inReplay,
    run: () => stepReplay(-1n),
  },
  {
    key: 'arrowright',
    shown: 'Right',
    name: 'Step on in the replay',
    appliesTo: inReplay,
    run: () => stepReplay(1n),
  },
  { key: 't', name: 'Take over from the replay', appliesTo: inReplay, run: takeOver },
  {
    key: 'v',
    name: 'Review a finished game',
    appliesTo: (session) => isWon(session) || isTimeUp(session),
    run: () => openPanel('review'),
  },
  { key: 'n', name: 'Next level, after a win', appliesTo: isWon, run: playNext },
  { key: 'w', name: 'Warmer or colder', run: toggleMeter },
  { key: 'm', name: 'Map', run: ({ panel }) => openPanel(panel === 'map' ? undefined : 'map') },
  { key: 'l', name: 'Levels', run: () => openDialog('levels') },
  { key: '?', name: 'This list', run: () => openDialog('keys') },
  {
    key: 'escape',
    shown: 'Esc',
    name: 'Put down, or close',
    run: ({ hint, replay }) => (hint || replay ? closeHelp() : openPanel(undefined)),
  },
];

function handle(event: KeyboardEvent): boolean {
  const key = letterKeyOf(event);
  if (hasModifier(event)) {
    if (key !== 'z' || event.altKey) return false;
    (event.shiftKey ? redoMove : undoMove)();
    return true;
  }
  if (key.length === 1 && !useSettings.getState().shortcuts) return false;
  const session = useSession.getState();
  const shortcut = SHORTCUTS.find((each) => each.key === key && (!each.appliesTo || each.appliesTo(session)));
  shortcut?.run(session);
  return shortcut !== undefined;
}

export function useShortcuts(): void {
  // The board and the focused control have the first claim to a key.
  useKeys(handle, 'last');
}
