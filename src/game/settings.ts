import type { LinkOptions } from '../notation/options';
import type { Progress } from './progress';
import { DEFAULT_SETTINGS, type Settings } from './storage/format';
import type { Saves } from './storage/saves';

const PACES = { slow: 0.6, normal: 1, fast: 1.8, off: Infinity };

/** What the speed of a move is multiplied by. */
export const paceOf = ({ speed }: Settings): number => PACES[speed];

/** The same for the steps of a replay or a lesson, which need time to be read even where nothing moves. */
export const readingPaceOf = ({ speed }: Settings): number => PACES[speed === 'off' ? 'normal' : speed];

/** A link's unit and language. They last until the player chooses, and are never stored as settings. */
export type Borrowed = Pick<LinkOptions, 'lang' | 'unit'>;

export const notOverruled = ({ lang, unit }: Borrowed, { overruled = [] }: Progress): Borrowed => ({
  lang: overruled.includes('lang') ? undefined : lang,
  unit: overruled.includes('unit') ? undefined : unit,
});

export const withBorrowed = (settings: Settings, { lang, unit }: Borrowed): Settings => ({
  ...settings,
  ...(unit && { unit, unitChosen: true }),
  ...(lang && { language: lang }),
});

function changeOverruled(saves: Saves, change: (options: readonly string[]) => string[]): void {
  saves.overruled.update('', (saved) => {
    const options = [...new Set(change(saved?.options ?? []))];
    return options.length > 0 ? { options } : undefined;
  });
}

/** Lets a newly opened link's language and unit win over those chosen in Settings. It is not called for a reload. */
export const preferLink = (saves: Saves, link: Borrowed = {}): void =>
  changeOverruled(saves, (options) => options.filter((option) => !(option in link)));

export function changeSettings(saves: Saves, change: Partial<Settings>): void {
  const chosen = [...('language' in change ? ['lang'] : []), ...('unit' in change ? ['unit'] : [])];
  saves.batch(() => {
    saves.settings.update('', (settings = DEFAULT_SETTINGS) => ({ ...settings, ...change }));
    changeOverruled(saves, (options) => [...options, ...chosen]);
  });
}
