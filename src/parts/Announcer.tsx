// What a screen reader hears.

import { t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Game } from '../game/createGame';
import { perGame } from './perGame';
import { useGame } from './useGame';

const announcementOf = perGame(() => createStore(() => ({ text: '' })));

export const announce = (game: Game, text: string): void => announcementOf(game).setState({ text });

export const withFullStops = (sentences: readonly string[]): string =>
  sentences.map((sentence) => t`${sentence}.`).join(' ');

export function Announcer(): ReactNode {
  const announcement = useStore(announcementOf(useGame()));
  const status = useRef<HTMLOutputElement>(null);
  // A new text node each time, or a screen reader would not hear the same message twice.
  useEffect(() => status.current?.replaceChildren(announcement.text), [announcement]);
  return <output ref={status} className="unseen" />;
}
