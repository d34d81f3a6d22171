import { readFileSync } from 'node:fs';
import { formatter } from '@lingui/format-po';

/** Gives a function that translates an English message as the catalogue does. Of one with placeholders, it gives the longest fixed part. */
export function namesIn(language) {
  const entries = Object.values(
    formatter().parse(readFileSync(`src/locales/messages/${language}.po`, 'utf8'), {}),
  );
  return (english) =>
    entries
      .find(({ message, context }) => message === english && !context)
      .translation.split(/\{\w+\}/)
      .toSorted((a, b) => b.length - a.length)[0];
}
