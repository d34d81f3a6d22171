// A small script of its own, which runs before the first paint and long before the game's script.
import type { Settings } from '../../game/storage/format';
import { LANGUAGES } from '../../notation/options';
import { siteUrl } from '../../parts/siteUrl';
import { fetchPage, languageAt, thisPage, type Page } from '../doors/page';
import { applyTheme } from '../theme';
import { keepEarlyInput } from './input';

const PREFIX = 'four-gallons/';

type Saved = Partial<Settings> & { readonly hasSaves?: boolean };

/** Only a look: it is the game that checks the saves, and says what is wrong with them. */
function peekAtSaves(): Saved {
  try {
    const hasSaves = Object.keys(localStorage).some((key) => key.startsWith(PREFIX));
    const settings = /\bembed=yes/i.test(location.hash) ? null : localStorage.getItem(`${PREFIX}settings`);
    return { ...JSON.parse(settings ?? '{}'), hasSaves };
  } catch {
    return {};
  }
}

function preload(href: string | undefined): void {
  document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
}

async function paintTranslation(page: Page): Promise<void> {
  const translation = await fetchPage(page);
  const screen = translation.querySelector('#painted');
  const painted = document.querySelector('#painted');
  if (!screen || !painted) return;
  painted.replaceWith(screen);
  document.title = translation.title;
  html.lang = translation.documentElement.lang;
  html.dataset.painted = 'translated';
}

const html = document.documentElement;
const page = thisPage();
const saved = peekAtSaves();
const linked = LANGUAGES.find((each) => location.hash.includes(`lang=${each}`));
const language = languageAt(page, linked ?? saved.language);
const opensAsPainted = !location.hash && !saved.hasSaves;

applyTheme(saved);
html.dataset.painted = opensAsPainted && language === page.language ? 'whole' : 'scene';
// The build puts the address of each catalogue on this script's element.
preload(document.currentScript?.dataset[language]);
if (opensAsPainted && language !== page.language)
  paintTranslation({ ...page, language }).catch(() => undefined);
keepEarlyInput();

addEventListener(
  'error',
  ({ target }) => target instanceof HTMLScriptElement && html.toggleAttribute('data-script-failed', true),
  { capture: true },
);

// Two jobs for the idle time before the game's script runs. With the typeface at hand, its first screen is laid out once.
if (navigator.serviceWorker?.controller) void document.fonts.load('1em Nunito');
// oxlint-disable-next-line no-new -- It needs no messages, and ends by itself.
new Worker(siteUrl('warm-up.js'));
