// What a level pours, and out of what. Any other puzzle has water in glass jugs.
import type { Puzzle } from '../../core/puzzle';
import { jugChapters, type Story } from './levels';

export const storyOf = ({ notation }: Puzzle): Story =>
  jugChapters.flatMap(({ levels }) => levels).find((level) => level.notation === notation)?.story ?? {};
