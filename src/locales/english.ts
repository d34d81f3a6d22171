import { i18n } from '@lingui/core';
import { messages } from './messages/en.po';

/** For the command and the library, which speak English whatever the page does. */
export function speakEnglish(): void {
  if (!i18n.locale) i18n.loadAndActivate({ locale: 'en', locales: ['en-GB'], messages });
}
