// Runs before each file of unit tests.
import { afterAll, vi } from 'vitest';
import { speakEnglish } from './locales/english';

speakEnglish();

// Files share a process, as starting one for each is slow. So none may leave a store or a stand-in behind.
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.resetModules();
});
