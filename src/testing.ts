// Runs before each file of unit tests.
import { speakEnglish } from './locales/english';

speakEnglish();
