import type { Cue } from '../../../controls/board/view';
import { isUrgent } from '../../../game/session/clock';
import { happened, type Effect } from '../../../game/store/session';
import { useSettings } from '../../../game/store/settings';

let synth: Promise<typeof import('./synth')> | undefined;

/** While muted, the synthesiser is not even loaded. Sound is never the only signal, so a failure is left unsaid. */
export function playCue(cue: Cue): void {
  if (useSettings.getState().sound)
    (synth ??= import('./synth')).then(({ sound }) => sound(cue)).catch(() => undefined);
}

export function connectSound(): Effect {
  useSettings.subscribe(({ sound }, before) => {
    // Switching on is a gesture, which browsers ask for before any sound, and the tick confirms it.
    if (sound && !before.sound && document.hasFocus()) playCue({ type: 'tick', delay: 0 });
    if (!sound) synth?.then(({ silence }) => silence()).catch(() => undefined);
  });
  return (session, events) => {
    if (happened(events, 'time-up')) playCue({ type: 'boom', delay: 0 });
    else if (happened(events, 'timed') && isUrgent(session)) playCue({ type: 'tick', delay: 0 });
  };
}
