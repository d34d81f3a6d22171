import { t } from '@lingui/core/macro';
import { useId, type ReactNode } from 'react';
import type { Conflict } from '../../game/transfer/import';
import { PuzzlePicture } from '../../parts/PuzzlePicture';
import { describeProgress, useListedGame, type ListedGame } from '../../parts/useListedGame';
import styles from './ConflictChoice.module.css';

interface SideProps {
  readonly label: string;
  readonly game: ListedGame;
  readonly onClick: () => void;
}

function Side({ label, game, onClick }: SideProps): ReactNode {
  const { setup, step } = game;
  return (
    <button type="button" onClick={onClick}>
      <span className={styles.picture}>
        <PuzzlePicture puzzle={setup.puzzle} position={step.position} />
      </span>
      <b>{label}</b> <small>{describeProgress(game)}</small>
    </button>
  );
}

interface Props {
  readonly conflict: Conflict;
  readonly onChoose: (takesTheirs: boolean) => void;
}

/** One puzzle of which the player and an imported file have different games. */
export function ConflictChoice({ conflict, onChoose }: Props): ReactNode {
  const id = useId();
  const own = useListedGame(conflict.name, conflict.own);
  const theirs = useListedGame(conflict.name, conflict.theirs);
  if (!theirs) return null;
  return (
    <li className={styles.conflict} aria-labelledby={id}>
      <h3 id={id}>
        {theirs.name} {!theirs.hasTitle && <small>{conflict.theirs.puzzle}</small>}
      </h3>
      {own && <Side label={t`Keep mine`} game={own} onClick={() => onChoose(false)} />}
      <Side label={t`Use the file’s`} game={theirs} onClick={() => onChoose(true)} />
    </li>
  );
}
