import { useLayoutEffect, type ReactNode } from 'react';
import { Boundary } from '../controls/Boundary';
import { useSession } from '../store/session';
import { useSettings } from '../store/settings';
import { Dock } from './play/Dock';
import { Goal } from './play/Goal';
import { Stage } from './play/Stage';
import { Toolbar } from './play/Toolbar';
import { Announcer } from './shell/Announcer';
import { Dialogs } from './shell/Dialogs';
import { Header } from './shell/Header';
import { Notices } from './shell/Notices';
import { Panel } from './shell/Panel';
import { useShortcuts } from './shell/shortcuts';
import { useFocusRescue } from './shell/useFocusRescue';
import './app.css';

export function App(): ReactNode {
  const theme = useSettings((settings) => settings.theme);
  const panel = useSession((session) => session.panel);
  const opening = useSession((session) => session.opening);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  useShortcuts();
  useFocusRescue();

  return (
    <div className="app" data-panel={panel}>
      <Header />
      <Notices />
      {opening > 0 && (
        <main>
          <div className="sky" />
          <Goal />
          <Stage />
          <Boundary key={opening} name="This part of the game">
            <Dock />
          </Boundary>
          <Toolbar />
          <Panel />
        </main>
      )}
      <Dialogs />
      <Announcer />
    </div>
  );
}
