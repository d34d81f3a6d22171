import { formatter } from '@lingui/format-po';

export default {
  sourceLocale: 'en',
  locales: ['en', 'zh', 'es', 'pt', 'de'],
  format: formatter({ origins: false }),
  catalogs: [{ path: '<rootDir>/messages/{locale}', include: ['<rootDir>/..'], exclude: ['**/*.test.ts'] }],
};
