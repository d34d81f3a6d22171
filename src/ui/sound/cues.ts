import type { Cue } from '../../controls/board/view';
import { useSettings } from '../../store/settings';

/** While muted, the synthesiser is not even loaded. Sound is never the only signal, so a failure is left unsaid. */
export function playCue(cue: Cue): void {
  if (useSettings.getState().sound) import('./synth').then(({ sound }) => sound(cue)).catch(() => undefined);
}

useSettings.subscribe(({ sound }, before) => {
  // Switching on is a gesture, which browsers ask for before any sound, and the tick confirms it.
  if (sound && !before.sound && document.hasFocus()) playCue({ type: 'tick', delay: 0 });
});
