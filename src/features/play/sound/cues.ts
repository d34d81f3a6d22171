import type { Cue } from '../../../controls/board/view';
import type { Game } from '../../../game/createGame';
import { isUrgent } from '../../../game/session/clock';
import { happened, type Effect } from '../../../game/session/intents';
import { perGame } from '../../../parts/perGame';
import type { Synth } from './synth';

/** While muted, the synthesiser is not even loaded. */
const speakerOf = perGame((): { synth?: Promise<Synth> } => ({}));

/** Sound is never the only signal, so a failure is ignored. */
export function playCue(game: Game, cue: Cue): void {
  const isOn = (): boolean => game.getState().settings.sound;
  if (!isOn()) return;
  const speaker = speakerOf(game);
  speaker.synth ??= import('./synth').then(({ createSynth }) => createSynth());
  speaker.synth.then(({ sound }) => isOn() && sound(cue)).catch(() => undefined);
}

export function soundTheClock(game: Game): Effect {
  game.subscribe(({ settings: { sound } }, before) => {
    if (sound === before.settings.sound) return;
    // Switching on is a gesture, which browsers ask for before any sound, and the tick confirms it.
    if (sound && document.hasFocus()) playCue(game, { type: 'tick', delay: 0 });
    if (!sound)
      speakerOf(game)
        .synth?.then(({ silence }) => silence())
        .catch(() => undefined);
  });
  return (session, events) => {
    if (happened(events, 'time-up')) playCue(game, { type: 'boom', delay: 0 });
    else if (happened(events, 'timed') && isUrgent(session)) playCue(game, { type: 'tick', delay: 0 });
  };
}
