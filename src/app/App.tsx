import { useEffect, useState, type ReactNode } from 'react';
import { AssignmentBar } from '../features/classroom/pupil/AssignmentBar';
import { PrintedGame } from '../features/classroom/worksheet/PrintedGame';
import { Meter } from '../features/hint/Meter';
import { LevelParsAhead } from '../features/levels/levelPars';
import { DiscCount } from '../features/play/DiscCount';
import { EmptyStage } from '../features/play/EmptyStage';
import { Goal } from '../features/play/Goal';
import { Stage } from '../features/play/Stage';
import { Toolbar } from '../features/play/Toolbar';
import { panelShown } from '../game/session/panels';
import { Announcer } from '../parts/Announcer';
import { Download } from '../parts/solver/Searching';
import { useGame, useSession } from '../parts/useGame';
import { Dialogs } from './Dialogs';
import { cardOf, Dock } from './Dock';
import { DOORS, titleOf } from './doors/doors';
import type { DoorName } from './doors/page';
import { ToolScreen } from './doors/ToolScreen';
import { useFocusOnNewPuzzle, useFocusOnResult, useFocusRescue } from './focus';
import { Header } from './Header';
import { useLanguage } from './language';
import { Notices } from './Notices';
import { Panel } from './Panel';
import { useShortcuts } from './shortcuts';
import styles from './App.module.css';

/** The board and its controls. A result waits for the board's picture, and then takes the controls' place. */
function Play(): ReactNode {
  const [isSettled, setIsSettled] = useState(true);
  const card = useSession((session) => cardOf(session, isSettled));
  const isPlaying = useSession(({ mode }) => mode.is === 'play');
  const isOver = card === 'right-claim' || (isPlaying && (card === 'win' || card === 'timeUp'));
  useFocusOnResult(isOver);
  return (
    <>
      <Stage isOver={isOver} onSettled={setIsSettled} />
      <Dock name={card} />
      {!isOver && <Toolbar />}
    </>
  );
}

export function App({ door }: { readonly door: DoorName }): ReactNode {
  const { isEmbedded } = useGame();
  const language = useLanguage();
  const panel = useSession(panelShown);
  const opening = useSession((session) => session.opening);
  const { name, Tool, isAbout } = DOORS[door];
  // At the root, as for any other puzzle, the title is the goal.
  const isNamed = useSession((session) => door !== 'root' && isAbout(session));
  useEffect(() => {
    if (isNamed) document.title = titleOf(door);
  });
  const hasTool = opening === 0 && Tool !== undefined;
  useShortcuts();
  useFocusRescue();
  useFocusOnNewPuzzle();

  return (
    // Words are made as a part renders, so a new language builds the page anew.
    <div
      key={language}
      className={styles.app}
      data-embedded={isEmbedded || undefined}
      data-panel={panel}
      data-tool={hasTool || undefined}
    >
      {!isEmbedded && <Header />}
      <Notices />
      {opening === 0 && !Tool && (
        <>
          <div className={styles.sky} data-part="sky" />
          <EmptyStage />
          <Download />
        </>
      )}
      {hasTool && (
        <main>
          <div className={styles.sky} data-part="sky" />
          <ToolScreen name={name()}>
            <Tool />
          </ToolScreen>
        </main>
      )}
      {opening > 0 && (
        <main>
          <div className={styles.sky} data-part="sky" />
          <div className={styles.goal}>
            <Goal doorName={isNamed ? name() : undefined} assignment={<AssignmentBar />} meter={<Meter />} />
          </div>
          <DiscCount />
          <Play key={opening} />
          <Panel />
          <LevelParsAhead />
        </main>
      )}
      <Dialogs />
      <Announcer />
      <PrintedGame />
    </div>
  );
}
