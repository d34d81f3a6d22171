import { domMin, LazyMotion } from 'framer-motion';
import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { announceEvents } from './app/announceEvents';
import { App } from './app/App';
import { askForLastingStorage, browserSurroundings, followVisibility } from './app/browser';
import { DOORS } from './app/doors/doors';
import { loadFirstScreen } from './app/doors/firstScreen';
import { followArticle } from './app/doors/followArticle';
import { thisPage } from './app/doors/page';
import { TAKEN_OVER } from './app/early/input';
import { reportWins } from './app/embed';
import { followLanguage } from './app/language';
import { followTheme } from './app/theme';
import { offerUpdates } from './app/updates';
import { clickOnSlidTaps } from './controls/slidTap';
import { guardStrayTaps } from './controls/strayTap';
import { surviveTranslators } from './controls/translator';
import { hasSharedFile } from './features/copier/shared';
import { vibrateWithClock } from './features/play/Alarm';
import { noteLearning } from './features/play/newcomer';
import { soundTheClock } from './features/play/sound/cues';
import { createGame } from './game/createGame';
import { GameContext } from './parts/useGame';
import './app/theme.css';
import './app/base.css';
import './app/doors/article.css';
import './app/early/painted.css';

const page = thisPage();
const game = createGame(browserSurroundings(), DOORS[page.door].home());
for (const effect of [
  soundTheClock(game),
  vibrateWithClock,
  noteLearning(game),
  announceEvents(game),
  reportWins,
])
  game.addEffect(effect);
followVisibility(game);
if (!game.isEmbedded) {
  // The offline copy waits for the game's own files, and does not compete with them.
  addEventListener('load', () => void offerUpdates(game));
  askForLastingStorage();
}
followTheme(game);
guardStrayTaps();
clickOnSlidTaps();
surviveTranslators();

/** A part that is slow to come must not hold up the rest for longer than this, in milliseconds. */
const LONGEST_WAIT = 1000;

async function open(): Promise<void> {
  await game.start();
  if (hasSharedFile()) game.dispatch({ is: 'open-dialog', dialog: 'copier' });
  await loadFirstScreen(game, page.door);
}

/** Replaces the screen that the build has painted. */
function takeOver(root: Element): void {
  delete document.documentElement.dataset.painted;
  followArticle(game, page);
  flushSync(() =>
    createRoot(root).render(
      <StrictMode>
        <GameContext value={game}>
          <LazyMotion features={domMin} strict>
            <App door={page.door} />
          </LazyMotion>
        </GameContext>
      </StrictMode>,
    ),
  );
  dispatchEvent(new Event(TAKEN_OVER));
}

async function start(): Promise<void> {
  await followLanguage(game, page);
  await Promise.race([open(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT))]);
  const root = document.querySelector('#root');
  if (root) takeOver(root);
}

void start();
