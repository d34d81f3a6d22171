import { readFileSync } from 'node:fs';
import { formatter } from '@lingui/format-po';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../notation/options';

const compiled = import.meta.glob('./messages/*.po', { import: 'messages', eager: true });

/** A compiled message is a list of texts and of `[name, type, forms]`, whose forms are messages in turn. */
const placeholdersOf = (message) =>
  [message]
    .flat()
    .flatMap((token) =>
      Array.isArray(token) ? [token[0], ...Object.values(token[2] ?? {}).flatMap(placeholdersOf)] : [],
    );

const namesOf = (messages) =>
  Object.fromEntries(Object.entries(messages).map(([id, message]) => [id, new Set(placeholdersOf(message))]));

describe.each(LANGUAGES.map((language) => `${language}.po`))('%s', (name) => {
  test('has every message', () => {
    const entries = Object.values(
      formatter().parse(readFileSync(`src/locales/messages/${name}`, 'utf8'), {}),
    );
    expect(entries.length).toBeGreaterThan(100);
    expect(entries.filter(({ translation }) => !translation).map(({ message }) => message)).toEqual([]);
  });

  test('keeps the placeholders of the English', () => {
    expect(namesOf(compiled[`./messages/${name}`])).toEqual(namesOf(compiled['./messages/en.po']));
  });
});
