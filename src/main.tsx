import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import { startWorker } from './solver/client';
import { connectAddress } from './store/address';
import { connectAutosave } from './store/autosave';
import { connectClock } from './store/clock';
import { connectUpdates } from './store/updates';
import { App } from './ui/App';

startWorker();
connectClock();
connectAutosave();
connectAddress();
if (import.meta.env.PROD) addEventListener('load', () => void connectUpdates());

const root = document.querySelector('#root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
