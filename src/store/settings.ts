import { create } from 'zustand';
import { SavedSettings, type Settings } from './saves/format';
import { readRecord, writeRecord } from './saves/records';
import { onChangeElsewhere } from './saves/storage';

const KEY = 'settings';
const DEFAULTS: Settings = {
  theme: 'auto',
  sound: false,
  speed: 'normal',
  unit: 'gallons',
  clock: true,
  shortcuts: true,
};

const load = (): Settings | undefined => readRecord(KEY, SavedSettings);

export const useSettings = create<Settings>(() => load() ?? DEFAULTS);

export const hasOwnSettings = (): boolean => load() !== undefined;

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  writeRecord(KEY, useSettings.getState());
}

onChangeElsewhere((key) => {
  if (key === KEY) useSettings.setState(load() ?? DEFAULTS);
});
