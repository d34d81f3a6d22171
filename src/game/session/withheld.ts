// Under `help=no`, what would give the way away is refused until a win, and goes again with that win.
import { isHelpWithheld } from './board';
import type { Intent } from './intents';
import { PLAY, type Session } from './session';

/** The map itself is only a picture of the rules. */
export function asksForHelp(intent: Intent): boolean {
  if (intent.is === 'open-panel') return intent.panel === 'search' || intent.panel === 'recursion';
  return ['hint', 'play-hint', 'solve', 'review', 'toggle-meter', 'toggle-aid'].includes(intent.is);
}

export function withoutWithheldHelp(session: Session): Session {
  if (!isHelpWithheld(session)) return session;
  const { mode, panel } = session;
  return {
    ...session,
    showsMeter: false,
    mode: mode.is === 'replay' && mode.of === 'history' ? mode : PLAY,
    panel: panel?.is === 'map' ? (panel.aids.length > 0 ? { ...panel, aids: [] } : panel) : undefined,
  };
}
