import { useLayoutEffect, type ReactNode } from 'react';
import { Boundary } from '../controls/Boundary';
import { useSession } from '../store/session';
import { useSettings } from '../store/settings';
import { Dock } from './play/Dock';
import { Goal } from './play/Goal';
import { Stage } from './play/Stage';
import { Toolbar } from './play/Toolbar';
import { Dialogs } from './shell/Dialogs';
import { Header } from './shell/Header';
import { Notices } from './shell/Notices';
import { Panel } from './shell/Panel';
import { useFocusRescue } from './shell/useFocusRescue';
import { useShortcuts } from './shell/shortcuts';
import './app.css';

function Announcer(): ReactNode {
  return <output className="unseen">{useSession(({ message }) => message.text)}</output>;
}

export function App(): ReactNode {
  const theme = useSettings((settings) => settings.theme);
  const panel = useSession((session) => session.panel);
  const isOpen = useSession(({ opening }) => opening > 0);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  useShortcuts();
  useFocusRescue();

  return (
    <div className="app" data-panel={panel}>
      <Header />
      <Notices />
      {isOpen && (
        <main>
          <div className="sky" />
          <Goal />
          <Stage />
          <Boundary name="This part of the game">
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
