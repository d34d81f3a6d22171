import { domMin, LazyMotion } from 'framer-motion';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { guardDoubleTaps } from './controls/doubleTap';
import { clickOnSlidTaps } from './controls/slidTap';
import { surviveTranslators } from './controls/translator';
import { connectAddress } from './game/store/address';
import { connectAutosave } from './game/store/autosave';
import { optionsOfAddress, reportWins } from './game/store/embed';
import { connectLanguage } from './game/store/language';
import { loadLearned } from './game/store/learned';
import { connectResults } from './game/store/results';
import { askForLastingStorage, switchStorageOff } from './game/store/saves/storage';
import { runEffects } from './game/store/session';
import { borrowSettings, connectSettings } from './game/store/settings';
import { connectSolver } from './game/store/solver';
import { connectClock, connectReplay } from './game/store/timers';
import { connectUpdates } from './game/store/updates';
import { lastLink, rememberLast } from './game/store/visit';
import { App } from './app/App';
import { vibrateWithClock } from './features/play/Alarm';
import { noteLearning } from './features/play/newcomer';
import { announceEvents } from './app/announce';
import { connectTheme } from './app/theme';
import { connectSound } from './features/play/sound/cues';
import './app/theme.css';
import './app/base.css';

const options = optionsOfAddress();
const isEmbedded = options?.embed === 'yes';
if (isEmbedded) switchStorageOff();
else {
  connectUpdates();
  askForLastingStorage();
}
connectSettings();
borrowSettings(location.hash ? options : lastLink().options, location.hash !== '' && history.state === null);
connectTheme();
connectResults();
loadLearned();
guardDoubleTaps();
clickOnSlidTaps();
surviveTranslators();

function start(): void {
  runEffects(
    connectAutosave(),
    rememberLast,
    connectSolver(),
    connectClock(),
    connectReplay(),
    connectAddress(isEmbedded),
    connectSound(),
    vibrateWithClock,
    noteLearning,
    announceEvents,
    ...(isEmbedded ? [reportWins] : []),
  );
  const root = document.querySelector('#root');
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <LazyMotion features={domMin} strict>
        <App isEmbedded={isEmbedded} />
      </LazyMotion>
    </StrictMode>,
  );
}

void connectLanguage().then(start);
