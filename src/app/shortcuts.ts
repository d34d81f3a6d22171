import { hasModifier, letterKeyOf, useKeys } from '../controls/keys';
import { askForHint } from '../features/play/Toolbar';
import type { Game } from '../game/createGame';
import { isWon } from '../game/session/board';
import { isTimeUp } from '../game/session/clock';
import type { Intent } from '../game/session/intents';
import { hasMap } from '../kinds';
import { takeNextStep } from '../parts/nextStep';
import { useGame } from '../parts/useGame';

/** Space presses the control in focus, but not on the board or the toolbar, where the focus is left over from play. */
const isForControl = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element &&
  target.matches(':is(button, summary):not([data-part=stage] *, [data-part=toolbar] *)');

function inReplay(key: string, event: KeyboardEvent): Intent | undefined {
  if (key === 'p' || (key === ' ' && !isForControl(event))) return { is: 'play-or-pause' };
  if (key === 'arrowleft' || key === 'pageup') return { is: 'step', by: -1n };
  if (key === 'arrowright' || key === 'pagedown') return { is: 'step', by: 1n };
  return key === 't' ? { is: 'take-over' } : undefined;
}

function anywhere(key: string, game: Game): Intent | (() => void) | false | undefined {
  const { session, settings } = game.getState();
  const { mode, panel, setup } = session;
  const actions: Record<string, Intent | (() => void) | false> = {
    z: { is: 'undo' },
    y: { is: 'redo' },
    r: { is: 'restart' },
    h: askForHint(settings),
    p: { is: 'play-hint' },
    s: { is: 'solve' },
    v: (isWon(session) || isTimeUp(session)) && { is: 'review' },
    n: (isWon(session) || mode.is === 'right-claim') && (() => takeNextStep(game)),
    w: { is: 'toggle-meter' },
    m: {
      is: 'open-panel',
      panel: panel?.is === (hasMap(setup.puzzle) ? 'map' : 'search') ? undefined : 'map',
    },
    l: !game.isEmbedded && { is: 'open-dialog', dialog: 'levels' },
    '?': { is: 'open-dialog', dialog: 'keys' },
    escape: mode.is === 'play' || panel?.is === 'why' ? { is: 'open-panel' } : { is: 'close-mode' },
  };
  return actions[key];
}

function handle(event: KeyboardEvent, game: Game): boolean {
  const { dispatch } = game;
  const { session, settings } = game.getState();
  if (session.opening === 0) return false;
  const key = letterKeyOf(event);
  if (hasModifier(event)) {
    if (key !== 'z' || event.altKey) return false;
    dispatch({ is: event.shiftKey ? 'redo' : 'undo' });
    return true;
  }
  if (/^\S$/.test(key) && !settings.shortcuts) return false;
  const action = (session.mode.is === 'replay' && inReplay(key, event)) || anywhere(key, game);
  if (!action) return false;
  if (typeof action === 'function') action();
  else dispatch(action);
  return true;
}

export function useShortcuts(): void {
  const game = useGame();
  // The board and the focused control have the first claim to a key.
  useKeys((event) => handle(event, game), 'last');
}
