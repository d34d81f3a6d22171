import { i18n, type Messages } from '@lingui/core';
import { regionalLocale, varietyOf } from './format';

/** Loads a language. Gives a function that puts it to use, and returns its tag. */
export async function loadCatalogue(
  language: string,
  preferred: readonly string[] = navigator.languages,
): Promise<() => string> {
  const { messages }: { messages: Messages } = await import(`./messages/${language}.po`);
  return () => {
    i18n.loadAndActivate({
      locale: language,
      locales: [regionalLocale(language, preferred)],
      messages,
    });
    return language === 'en' ? language : varietyOf(language);
  };
}
