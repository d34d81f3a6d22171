import { i18n, type Messages } from '@lingui/core';
import { regionalLocale, varietyOf } from './format';

let needsRest = false;

async function messagesOf(language: string, part: 'first' | 'rest'): Promise<Messages> {
  const catalogue: { messages: Messages } = await import(`./${language}/${part}.po`);
  return catalogue.messages;
}

/** Loads a language. Gives a function that puts it to use, and returns its tag. */
export async function loadCatalogue(language: string): Promise<() => string> {
  const [first, rest] = await Promise.all([
    messagesOf(language, 'first'),
    needsRest ? messagesOf(language, 'rest') : {},
  ]);
  const locales = [regionalLocale(language, navigator.languages)];
  return () => {
    i18n.loadAndActivate({ locale: language, locales, messages: { ...first, ...rest } });
    return language === 'en' ? language : varietyOf(language);
  };
}

/** Adds what is said by the parts that load on demand. */
export async function loadRestOfCatalogue(): Promise<void> {
  needsRest = true;
  const { locale, messages } = i18n;
  Object.assign(messages, await messagesOf(locale, 'rest'));
}
