import { useEffect, useState, type ReactNode } from 'react';
import { Boundary } from '../controls/Boundary';
import { loadMotion } from '../controls/motion/later';
import { onDemand } from '../controls/onDemand';
import { panelShown } from '../session/panels';
import { useLanguage } from '../store/language';
import { useNotices } from '../store/notices';
import { useSession } from '../store/session';
import { useUpdate } from '../store/updates';
import { Why } from './hint/Hint';
import { Dock, Replay, Result } from './play/Dock';
import { Goal } from './play/Goal';
import { Stage } from './play/Stage';
import { Toolbar } from './play/Toolbar';
import { Announcer } from './shell/announce';
import { Header } from './shell/Header';
import { useShortcuts } from './shell/shortcuts';
import { useFocusOnNewPuzzle } from './shell/useFocusOnNewPuzzle';
import { useFocusRescue } from './shell/useFocusRescue';
import { useTheme } from './shell/useTheme';
import { Download } from './solver/Download';
import './app.css';

const Dialogs = onDemand(() => import('./shell/Dialogs'));
const Notices = onDemand(() => import('./shell/Notices'));
const Panel = onDemand(() => import('./shell/Panel'));
const PrintedGame = onDemand(() => import('./worksheet/PrintedGame'));

const PRELOAD_AFTER_MS = 2000;

/** Fetches what the player is likely to want next, at their first sign of life or after a moment. */
function preloadSoon(onPreload: () => void): () => void {
  const done = new AbortController();
  function preload(): void {
    done.abort();
    onPreload();
    void loadMotion();
    for (const part of [Why, Replay, Result, Dialogs]) part.preload();
  }
  for (const type of ['pointerdown', 'pointermove', 'keydown'])
    addEventListener(type, preload, { signal: done.signal });
  const timer = setTimeout(preload, PRELOAD_AFTER_MS);
  done.signal.addEventListener('abort', () => clearTimeout(timer));
  return () => done.abort();
}

/** Shows nothing until it is first needed, and stays from then on, so that what it holds can leave gracefully. */
function OnceNeeded({ when, children }: { readonly when: unknown; readonly children: ReactNode }): ReactNode {
  const [wasNeeded, setWasNeeded] = useState(false);
  if (when && !wasNeeded) setWasNeeded(true);
  return wasNeeded && <Boundary>{children}</Boundary>;
}

/** The board, and the dock whose result waits for the board's picture. */
function Play(): ReactNode {
  const [isSettled, setIsSettled] = useState(true);
  return (
    <>
      <Stage onSettled={setIsSettled} />
      <Dock isSettled={isSettled} />
    </>
  );
}

export function App({ isEmbedded }: { readonly isEmbedded: boolean }): ReactNode {
  const language = useLanguage();
  const [hasPreloaded, setHasPreloaded] = useState(false);
  const panel = useSession(panelShown);
  const opening = useSession((session) => session.opening);
  useTheme();
  const dialog = useSession((session) => session.dialog);
  const notices = useNotices((state) => state.notices.length);
  const update = useUpdate((state) => state.waiting);
  useEffect(() => preloadSoon(() => setHasPreloaded(true)), []);
  useShortcuts();
  useFocusRescue();
  useFocusOnNewPuzzle();

  return (
    // Words are made as a part renders, so a new language builds the page anew.
    <div key={language} className={`app ${isEmbedded ? 'embedded' : ''}`} data-panel={panel}>
      {!isEmbedded && <Header />}
      <OnceNeeded when={notices || update}>
        <Notices />
      </OnceNeeded>
      {opening === 0 && <Download />}
      {opening > 0 && (
        <main>
          <div className="sky" />
          <Goal />
          <Play key={opening} />
          <Toolbar />
          <OnceNeeded when={panel}>
            <Panel />
          </OnceNeeded>
        </main>
      )}
      <OnceNeeded when={dialog}>
        <Dialogs />
      </OnceNeeded>
      <Announcer />
      {hasPreloaded && (
        <Boundary isQuiet>
          <PrintedGame />
        </Boundary>
      )}
    </div>
  );
}
