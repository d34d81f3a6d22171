import { t } from '@lingui/core/macro';
import { useEffect, type ReactNode } from 'react';
import { Vista } from '../../../controls/board/scenery/Vista';
import { Button } from '../../../controls/Button';
import { DIFFICULTIES } from '../../../core/engine';
import type { PuzzleKind } from '../../../core/kind';
import type { Game } from '../../../game/createGame';
import { KINDS } from '../../../kinds';
import { viewFor } from '../../../kinds/views';
import { puzzleOf } from '../../../notation/notation';
import { nameOfDifficulty, playEndless } from '../../../parts/endless';
import { PuzzlePicture } from '../../../parts/PuzzlePicture';
import { useGame } from '../../../parts/useGame';
import { BackToLevels } from '../BackToLevels';
import styles from './Endless.module.css';

function Grades({ kind }: { readonly kind: PuzzleKind }): ReactNode {
  const game = useGame();
  const example = puzzleOf(viewFor(kind.name).example);
  const scenery = kind.sceneryOf(example);
  return (
    <section className={styles.kind} data-scenery={scenery}>
      <div className={styles.picture}>
        <Vista name={scenery} ratio={2} />
        <PuzzlePicture puzzle={example} />
      </div>
      <h3>{kind.title()}</h3>
      <div className={styles.grades}>
        {DIFFICULTIES.map((difficulty, rank) => (
          <Button
            key={difficulty}
            aria-label={t`${{ kind: kind.title() }}: ${{ difficulty: nameOfDifficulty(difficulty) }}`}
            onClick={() => void playEndless(game, kind.name, difficulty)}
          >
            <span className={styles.bars}>
              {DIFFICULTIES.map((bar, index) => (
                <i key={bar} className={index <= rank ? styles.lit : undefined} />
              ))}
            </span>
            {nameOfDifficulty(difficulty)}
          </Button>
        ))}
      </div>
    </section>
  );
}

/** One at a time, as the worker drops a long job for a newer one. */
async function prepareAll({ endless }: Game, signal: AbortSignal): Promise<void> {
  for (const difficulty of DIFFICULTIES)
    for (const { name } of KINDS) if (!signal.aborted) await endless.prepare(name, difficulty);
}

export default function Endless(): ReactNode {
  const game = useGame();
  useEffect(() => {
    const leaving = new AbortController();
    void prepareAll(game, leaving.signal);
    return () => leaving.abort();
  }, [game]);
  return (
    <>
      <p className="aside">{t`Fresh puzzles, as many as you like. Each has a solution and a par, and none comes twice.`}</p>
      {KINDS.map((kind) => (
        <Grades key={kind.name} kind={kind} />
      ))}
      <BackToLevels />
    </>
  );
}
