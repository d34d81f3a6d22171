// The kinds that can be read from a picture. The worker loads this list only when a picture comes.
export { readScreenshot } from './tubes/screenshot';
export { MOST_PIXELS, type Pixels, type Reading } from './tubes/screenshot/reading';
