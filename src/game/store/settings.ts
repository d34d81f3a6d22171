import { create } from 'zustand';
import type { LinkOptions } from '../../notation/options';
import { SavedChosen, SavedSettings, type Settings } from './saves/format';
import { makeRoom } from './saves/games';
import { readRecord, writeRecord } from './saves/records';
import { onChangeElsewhere } from './saves/storage';

const KEY = 'settings';
const CHOSEN_KEY = 'chosen';
const DEFAULTS: Settings = {
  theme: 'auto',
  sound: false,
  speed: 'normal',
  unit: 'gallons',
  clock: true,
  shortcuts: true,
  unitChosen: false,
  language: 'auto',
  nudge: false,
};

const load = (): Settings | undefined => readRecord(KEY, SavedSettings);

export const useSettings = create<Settings>(() => DEFAULTS);

const PACES = { slow: 0.6, normal: 1, fast: 1.8 };

/** What the speed of a move is multiplied by. */
export const paceOf = ({ speed }: Settings): number => PACES[speed];

export const storedSettings = (): Settings => load() ?? DEFAULTS;

export const hasOwnSettings = (): boolean => load() !== undefined;

const BORROWABLE = { lang: 'language', unit: 'unit' } as const;

type Borrowed = Pick<LinkOptions, keyof typeof BORROWABLE>;

/** A link's unit and language. They last until the player chooses, and are never stored as settings. */
export const useBorrowed = create<Borrowed>(() => ({}));

/** The options that the player has chosen since a link last arrived with them. */
const chosenOptions = (): string[] => readRecord(CHOSEN_KEY, SavedChosen)?.options ?? [];

const writeChosen = (options: readonly string[]): void =>
  writeRecord(CHOSEN_KEY, options.length > 0 ? { options } : undefined);

function refresh(offered: Borrowed = {}): void {
  const [chosen, held] = [chosenOptions(), useBorrowed.getState()];
  const unit = chosen.includes('unit') ? undefined : (offered.unit ?? held.unit);
  const lang = chosen.includes('lang') ? undefined : (offered.lang ?? held.lang);
  useBorrowed.setState({ unit, lang });
  useSettings.setState({
    ...storedSettings(),
    ...(unit && { unit, unitChosen: true }),
    ...(lang && { language: lang }),
  });
}

/** A link that has just been opened overrules earlier choices. One that comes back, as in a reload, does not. */
export function borrowSettings(options: LinkOptions = {}, isNewLink = false): void {
  if (!options.unit && !options.lang) return;
  if (isNewLink) writeChosen(chosenOptions().filter((option) => !(option in options)));
  refresh(options);
}

export function changeSettings(change: Partial<Settings>): void {
  const chosen = Object.entries(BORROWABLE).flatMap(([option, setting]) => (setting in change ? option : []));
  writeRecord(KEY, { ...storedSettings(), ...change });
  writeChosen([...new Set([...chosenOptions(), ...chosen])]);
  makeRoom();
  refresh();
}

export function connectSettings(): void {
  refresh();
  onChangeElsewhere((key) => (key === KEY || key === CHOSEN_KEY) && refresh());
}
