// What opens over the game or beside it.
import type { CallPlace } from '../../core/kind';
import { samePosition, type Position } from '../../core/puzzle';
import { hasMap } from '../../kinds';
import { showsOwnResult } from './board';
import { solve } from './helpModes';
import { andThen, outcome, refuse, type Outcome, type PanelIntent } from './intents';
import { PLAY, replaysSolution, withMode, type Panel, type Session } from './session';

export type PanelName = Panel['is'] | 'review';

/** The review is a mode, but takes the panel's place on the screen. */
export const panelShown = ({ mode, panel }: Session): PanelName | undefined =>
  mode.is === 'review' ? 'review' : panel?.is;

function panelFits(session: Session): boolean {
  const { mode, panel } = session;
  switch (panel?.is) {
    case 'recursion':
      return replaysSolution(mode);
    case 'search':
      return mode.is !== 'replay';
    case 'why':
      // Opened from a result, it closes with that result. Otherwise it would be help for the next attempt.
      return !panel.isEarned || showsOwnResult(session);
    default:
      return true;
  }
}

export const withFittingPanel = (session: Session): Session =>
  panelFits(session) ? session : { ...session, panel: undefined };

/** The search stands in for the map where a puzzle has none. */
export const newPanel = ({ puzzle }: Session['setup'], name: 'map' | 'search'): Panel =>
  name === 'map' && hasMap(puzzle) ? { is: name, aids: [] } : { is: 'search' };

/** Sets the position that the board previews. In the search lesson it clears it, and pauses the search. */
export function withPreview(session: Session, preview?: Position): Session {
  const { panel } = session;
  if ((panel?.is !== 'map' && panel?.is !== 'search') || panel.preview === preview) return session;
  return {
    ...session,
    panel: panel.is === 'map' ? { ...panel, preview } : { is: panel.is, place: panel.place },
  };
}

function openPanel(shown: Session, name: Panel['is'] | undefined): Outcome {
  const session = { ...shown, dialog: undefined };
  const { mode, setup } = session;
  if (name === 'recursion') {
    if (name === panelShown(session)) return outcome(session);
    const replaying = replaysSolution(mode) ? outcome(session) : solve(session);
    return andThen(replaying, (next) => outcome({ ...next, panel: { is: name } }));
  }
  if (name === 'why') {
    const beside = mode.is === 'review' ? withMode(session, PLAY) : session;
    return outcome({ ...beside, panel: { is: name, isEarned: showsOwnResult(beside) } });
  }
  const panel = name && newPanel(setup, name);
  if (panel?.is === panelShown(session)) return outcome(session);
  return outcome({ ...session, mode: mode.is === 'review' || panel?.is === 'search' ? PLAY : mode, panel });
}

export function panels(session: Session, intent: PanelIntent): Outcome {
  const { mode, panel, board } = session;
  switch (intent.is) {
    case 'open-panel':
      return openPanel(session, intent.panel);
    case 'open-dialog':
      return outcome({
        ...session,
        dialog: intent.dialog,
        isFirstWin: session.isFirstWin && intent.dialog !== 'ending' && intent.dialog !== 'finale',
        mode: mode.is === 'replay' ? { ...mode, isPlaying: false } : mode,
      });
    case 'toggle-aid': {
      if (panel?.is !== 'map') return outcome(session);
      const others = panel.aids.filter((aid) => aid !== intent.aid);
      return outcome({
        ...session,
        panel: { ...panel, aids: others.length < panel.aids.length ? others : [...others, intent.aid] },
      });
    }
    case 'preview': {
      const { position } = intent;
      return outcome(
        withPreview(session, position && !samePosition(position, board.position) ? position : undefined),
      );
    }
    case 'show-search':
      return outcome(panel?.is === 'search' ? { ...session, panel: intent.search } : session);
    case 'choose-call':
      return outcome(
        panel?.is === 'recursion' ? { ...session, panel: { ...panel, call: intent.call } } : session,
      );
    case 'refuse':
      return refuse(session, { is: 'text', text: intent.text });
    case 'clear-refusal':
      // `reduce` clears it at whatever the player does.
      return outcome(session);
  }
}

export const callPlaceOf = ({ mode, panel }: Session): CallPlace | undefined =>
  panel?.is === 'recursion' && mode.is === 'replay' && mode.solution
    ? { solution: mode.solution, step: mode.step, turns: panel.turns, call: panel.call }
    : undefined;
