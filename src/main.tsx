import { domAnimation, LazyMotion } from 'framer-motion';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { guardDoubleTaps } from './controls/doubleTap';
import { clickOnSlidTaps } from './controls/slidTap';
import { surviveTranslators } from './controls/translator';
import { startWorker } from './solver/client';
import { connectAddress } from './store/address';
import { connectAudit } from './store/audit';
import { connectAutosave } from './store/autosave';
import { connectClock } from './store/clock';
import { reportWins, sceneOfAddress } from './store/embed';
import { connectLanguage } from './store/language';
import { connectReplay } from './store/replay';
import { connectResults } from './store/results';
import { askForLastingStorage, switchStorageOff } from './store/saves/storage';
import { runEffects } from './store/session';
import { borrowSettings, connectSettings } from './store/settings';
import { connectSolver } from './store/solver';
import { connectUpdates } from './store/updates';
import { lastLink, rememberLast } from './store/visit';
import { App } from './ui/App';
import { announceEvents } from './ui/shell/announce';
import { connectSound } from './ui/sound/cues';
import './ui/theme.css';

const scene = sceneOfAddress();
const isEmbedded = scene?.embed === 'yes';
if (isEmbedded) switchStorageOff();
else if (import.meta.env.PROD) addEventListener('load', () => void connectUpdates());
if (!isEmbedded) askForLastingStorage();
startWorker();
connectSettings();
borrowSettings(location.hash ? scene : lastLink().scene, location.hash !== '' && history.state === null);
connectResults();
guardDoubleTaps();
clickOnSlidTaps();
surviveTranslators();

function start(): void {
  runEffects(
    connectAutosave(),
    rememberLast,
    connectAudit(),
    connectSolver(),
    connectClock(),
    connectReplay(),
    connectAddress(isEmbedded),
    connectSound(),
    announceEvents,
    ...(isEmbedded ? [reportWins] : []),
  );
  const root = document.querySelector('#root');
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <LazyMotion features={domAnimation} strict>
        <App isEmbedded={isEmbedded} />
      </LazyMotion>
    </StrictMode>,
  );
}

void connectLanguage().then(start);
