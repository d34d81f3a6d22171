import { domMin, LazyMotion } from 'framer-motion';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { announceEvents } from './app/announceEvents';
import { App } from './app/App';
import { askForLastingStorage, browserSurroundings, followVisibility } from './app/browser';
import { DOORS } from './app/doors/doors';
import { followArticle } from './app/doors/followArticle';
import { thisPage } from './app/doors/page';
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

function start(): void {
  void game.start().then(() => hasSharedFile() && game.dispatch({ is: 'open-dialog', dialog: 'copier' }));
  followArticle(game, page);
  const root = document.querySelector('#root');
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <GameContext value={game}>
        <LazyMotion features={domMin} strict>
          <App door={page.door} />
        </LazyMotion>
      </GameContext>
    </StrictMode>,
  );
}

void followLanguage(game, page).then(start);
