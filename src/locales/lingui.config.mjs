import { formatter } from '@lingui/format-po';

export default {
  sourceLocale: 'en',
  locales: ['en', 'zh', 'es', 'pt', 'de'],
  // A browser test builds the game with this, to find text that is outside the catalogue.
  pseudoLocale: process.env.PSEUDO_LOCALE ? 'en' : undefined,
  format: formatter({ lineNumbers: false }),
  catalogs: [{ path: '<rootDir>/messages/{locale}', include: ['<rootDir>/..'], exclude: ['**/*.test.ts'] }],
};
