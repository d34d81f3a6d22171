import { plural, t } from '@lingui/core/macro';
import { useId, useState, type ReactNode } from 'react';
import type { SavedGame } from '../../game/store/saves/format';
import { nameOfSave, readGame } from '../../game/store/saves/games';
import { numeral } from '../../locales/format';
import { PuzzlePicture } from '../../parts/PuzzlePicture';
import { useListedGame, type ListedGame } from '../../parts/useListedGame';
import styles from './Conflict.module.css';

interface SideProps {
  readonly label: string;
  readonly game: ListedGame;
  readonly onClick: () => void;
}

function Side({ label, game: { setup, step }, onClick }: SideProps): ReactNode {
  const [count, moves] = [Number(step.count), numeral(step.count)];
  return (
    <button type="button" onClick={onClick}>
      <span className={styles.picture}>
        <PuzzlePicture puzzle={setup.puzzle} position={step.position} />
      </span>
      <b>{label}</b>{' '}
      <small>{plural(count, { one: `${moves} move so far`, other: `${moves} moves so far` })}</small>
    </button>
  );
}

interface Props {
  /** The file's game. */
  readonly rival: SavedGame;
  readonly onChoose: (takesRival: boolean) => void;
}

/** One puzzle of which the player and an imported file have different games. */
export function Conflict({ rival, onChoose }: Props): ReactNode {
  const id = useId();
  const [saved] = useState(() => readGame(nameOfSave(rival)) ?? rival);
  const [own, theirs] = [useListedGame(saved), useListedGame(rival)];
  if (!theirs) return null;
  return (
    <li className={styles.conflict} aria-labelledby={id}>
      <h3 id={id}>
        {theirs.name} {!theirs.hasTitle && <small>{rival.puzzle}</small>}
      </h3>
      {own && <Side label={t`Keep mine`} game={own} onClick={() => onChoose(false)} />}
      <Side label={t`Use the file’s`} game={theirs} onClick={() => onChoose(true)} />
    </li>
  );
}
