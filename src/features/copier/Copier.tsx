// "Solve a colour sort": the player copies a level from another game, and is shown the way through.
import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useMemo, useRef, type ReactNode } from 'react';
import { isSolved } from '../../game/session/board';
import type { Session } from '../../game/session/session';
import { cleared, isBlank } from '../../kinds/tubes/grid';
import { describeTubeProblem } from '../../kinds/tubes/problems';
import { TubePuzzle } from '../../kinds/tubes/rules';
import { describeInForm } from '../../kinds/tubes/view/missing';
import { Painter } from '../../kinds/tubes/view/painter/Painter';
import { OtherColours } from '../../kinds/tubes/view/usePaints';
import { useGame } from '../../parts/useGame';
import { gridOfPuzzle, levelOf, withGrid, withPainted, type Copy } from './copy';
import { ScreenshotPicker } from './ScreenshotPicker';
import { ShowButton } from './ShowButton';
import { Uncovering } from './Uncovering';
import { useCopy, type Copying } from './useCopy';
import { useScreenshots } from './useScreenshots';
import { Verdict } from './Verdict';
import styles from './Copier.module.css';

function Painting({ copying }: { readonly copying: Copying }): ReactNode {
  const { copy, change, amend, undo } = copying;
  const level = useMemo(() => levelOf(copy), [copy]);
  // In a dialog, the button that led here is gone, and the focus must not go with it.
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (group.current?.closest('dialog')) group.current.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={group} className={styles.copier} tabIndex={-1}>
      <Painter
        isCopy
        grid={copy.grid}
        screenshot={copy.screenshot}
        doubts={copy.doubts}
        onChange={(grid, painted) =>
          change(painted ? withPainted(copy, grid, painted) : withGrid(copy, grid))
        }
        onPoint={(grid) => amend({ ...copy, grid })}
        onUndo={undo}
      />
      <section className={styles.preview} aria-label={t`Preview`} aria-live="polite">
        {level.ok ? (
          <Verdict level={level.value} copying={copying} />
        ) : (
          <>
            <p className={styles.verdict}>
              {describeInForm(level.error[0]) ?? describeTubeProblem(level.error[0])}
            </p>
            <ShowButton />
          </>
        )}
      </section>
    </div>
  );
}

/** Where the board calls for another copy than the last: its own steps are done, or it is a link with hidden units. */
function copyFor(session: Session, copy: Copy): Copy | undefined {
  const { puzzle, options } = session.setup;
  if (!(puzzle instanceof TubePuzzle)) return undefined;
  if (puzzle.hasHidden && copy.source !== puzzle.notation)
    return {
      grid: gridOfPuzzle(puzzle, options?.rows),
      colours: options?.colours,
      covered: puzzle.covered,
      source: puzzle.notation,
    };
  const level = levelOf(copy);
  const isShown = (copy.reached ?? (level.ok ? level.value : undefined))?.notation === puzzle.notation;
  return options?.view === 'steps' && isShown && isSolved(session) ? { grid: cleared(copy.grid) } : undefined;
}

export default function Copier(): ReactNode {
  const game = useGame();
  const copying = useCopy();
  const onOpen = useEffectEvent(() => {
    const next = copyFor(game.getState().session, copying.copy);
    if (next) copying.change(next);
  });
  useEffect(() => onOpen(), []);
  const screenshots = useScreenshots(copying.copy, copying.change);
  const { grid, reached, colours } = copying.copy;
  const picker = <ScreenshotPicker screenshots={screenshots} isLeading={isBlank(grid)} />;
  return (
    <OtherColours value={colours}>
      {!reached && picker}
      {reached ? <Uncovering reached={reached} copying={copying} /> : <Painting copying={copying} />}
      {reached && picker}
    </OtherColours>
  );
}
