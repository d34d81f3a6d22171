import type { Cue } from '../../../controls/board/view';

declare global {
  interface Navigator {
    audioSession?: { type: string };
  }
}

const VOLUME = 0.16;
const SILENCE = 0.0001;
const WIN_NOTES_HZ = [523, 659, 784, 1047];
const SECONDS_PER_BUBBLE = 0.045;

interface Note {
  readonly at: number;
  readonly seconds: number;
  readonly fromHz: number;
  readonly toHz: number;
  readonly loudness: number;
}

function play(
  audio: AudioContext,
  source: AudioScheduledSourceNode,
  output: AudioNode,
  pitch: AudioParam,
  note: Note,
): void {
  const start = audio.currentTime + note.at;
  const end = start + note.seconds;
  pitch.setValueAtTime(note.fromHz, start).exponentialRampToValueAtTime(note.toHz, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME * note.loudness, start + Math.min(0.01, note.seconds / 4))
    .exponentialRampToValueAtTime(
      source === output ? SILENCE : VOLUME * note.loudness * 0.3,
      end - note.seconds / 8,
    )
    .linearRampToValueAtTime(0, end);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

function tone(audio: AudioContext, note: Note): void {
  const oscillator = new OscillatorNode(audio);
  play(audio, oscillator, oscillator, oscillator.frequency, note);
}

function hiss(audio: AudioContext, note: Note, sharpness: number): void {
  const buffer = new AudioBuffer({ length: audio.sampleRate / 2, sampleRate: audio.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer, loop: true });
  const filter = new BiquadFilterNode(audio, { type: 'bandpass', Q: sharpness });
  play(audio, noise, noise.connect(filter), filter.frequency, note);
}

/** The air above the water rings like a pipe, higher as it shortens. */
const pitchAt = (level: number): number => 340 / (1 - 0.7 * level);

function playCue(audio: AudioContext, cue: Cue): void {
  const at = cue.delay;
  switch (cue.type) {
    case 'pour':
      hiss(
        audio,
        { at, seconds: cue.seconds + 0.1, fromHz: pitchAt(cue.from), toHz: pitchAt(cue.to), loudness: 3 },
        7,
      );
      for (let time = 0; time < cue.seconds; time += SECONDS_PER_BUBBLE) {
        const fromHz =
          pitchAt(cue.from + ((cue.to - cue.from) * time) / cue.seconds) * (0.9 + Math.random() * 0.3);
        tone(audio, { at: at + time, seconds: 0.08, fromHz, toHz: fromHz * 1.5, loudness: 0.35 });
      }
      break;
    case 'land':
      tone(audio, {
        at,
        seconds: 0.16,
        fromHz: 420 - 240 * cue.weight,
        toHz: 220 - 130 * cue.weight,
        loudness: 1.2,
      });
      break;
    case 'tick':
      tone(audio, { at, seconds: 0.07, fromHz: 1200, toHz: 1100, loudness: 0.5 });
      break;
    case 'boom':
      hiss(audio, { at, seconds: 0.6, fromHz: 400, toHz: 60, loudness: 3 }, 1);
      break;
    case 'win':
      for (const [index, hz] of WIN_NOTES_HZ.entries())
        tone(audio, { at: at + index * 0.1, seconds: 0.7, fromHz: hz, toHz: hz, loudness: 0.7 });
  }
}

export interface Synth {
  readonly sound: (cue: Cue) => void;
  readonly silence: () => void;
}

export function createSynth(): Synth {
  let context: AudioContext | undefined;
  return {
    sound(cue) {
      // Ambient sound mixes with the player's music instead of stopping it.
      if (navigator.audioSession) navigator.audioSession.type = 'ambient';
      context ??= new AudioContext();
      void context.resume();
      playCue(context, cue);
    },
    silence() {
      void context?.close();
      context = undefined;
    },
  };
}
