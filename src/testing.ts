// Runs before each file of unit tests.
import { i18n } from '@lingui/core';
import { afterEach } from 'vitest';
import { speakEnglish } from './locales/english';

speakEnglish();

// Files share a process, so a test that changes the language would change it for all that follow.
const english = { locale: i18n.locale, locales: i18n.locales, messages: i18n.messages };
afterEach(() => i18n.loadAndActivate(english));
