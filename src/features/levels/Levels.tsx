import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { ChartColumn, Infinity as InfinityIcon, Play } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Vista } from '../../controls/board/scenery/Vista';
import { Button } from '../../controls/Button';
import { prefersReducedMotion } from '../../controls/motion';
import type { Level } from '../../core/level';
import type { DialogName } from '../../game/session/session';
import { kindNamed, KINDS } from '../../kinds';
import { CHAPTERS, LEVELS, nextLevel, sceneryOf, setupOf } from '../../levels/path';
import { PuzzlePicture } from '../../parts/PuzzlePicture';
import { useGame, useProgress, useSession } from '../../parts/useGame';
import { ChapterCard } from './ChapterCard';
import { LevelCard, playLevel } from './LevelCard';
import { useLevelPars } from './levelPars';
import { Unfinished } from './Unfinished';
import { useCountWon } from './useWins';
import styles from './Levels.module.css';

interface KindProps {
  readonly kind: string;
  readonly isChosen: boolean;
  readonly onClick: () => void;
}

function KindTile({ kind, isChosen, onClick }: KindProps): ReactNode {
  const levels = kindNamed(kind).chapters.flatMap((chapter) => chapter.levels);
  const won = useCountWon(levels);
  return (
    <button type="button" className={styles.kind} aria-pressed={isChosen} onClick={onClick}>
      <span>
        <PuzzlePicture puzzle={setupOf(levels[0]).puzzle} />
      </span>
      <b>{kindNamed(kind).title()}</b> <small>{t`${won} of ${{ levels: levels.length }} won`}</small>
    </button>
  );
}

function UpNext({ level }: { readonly level?: Level }): ReactNode {
  const game = useGame();
  const won = useCountWon(LEVELS);
  const scenery = sceneryOf(setupOf(level ?? LEVELS[LEVELS.length - 1]).puzzle);
  return (
    <section className={styles.upNext} data-scenery={scenery}>
      <Vista className={styles.backdrop} name={scenery} ratio={4} />
      <div>
        <h3>{level ? t`Up next: ${{ name: i18n._(level.name) }}` : t`Every level is won`}</h3>
        <p>
          <progress value={won} max={LEVELS.length} aria-hidden />{' '}
          {t`${won} of ${{ levels: LEVELS.length }} won`}
        </p>
      </div>
      {level && (
        <Button
          look="primary"
          icon={Play}
          label={t`Play this level`}
          onClick={() => void playLevel(game, level)}
        />
      )}
    </section>
  );
}

export function Levels({
  daily,
  assignments,
}: {
  readonly daily: ReactNode;
  readonly assignments: ReactNode;
}): ReactNode {
  const { dispatch, gamesUnderWay } = useGame();
  const open = (dialog: DialogName) => (): void => dispatch({ is: 'open-dialog', dialog });
  const results = useProgress((progress) => progress.results);
  const current = useSession(({ setup }) => setup.puzzle.notation);
  const [kind, setKind] = useState<string>();
  const [unfinished] = useState(gamesUnderWay);
  const { isAwaited, parOf } = useLevelPars();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (kind)
      list.current?.scrollIntoView({
        block: 'start',
        behavior: prefersReducedMotion() ? 'instant' : 'smooth',
      });
  }, [kind]);
  const isWon = (notation: string): boolean => results.has(notation);
  const next =
    LEVELS.find(({ notation }) => notation === current && !isWon(notation)) ?? nextLevel(current, isWon);

  return (
    <>
      <div className={styles.top}>
        <UpNext level={next} />
        {daily}
        <div className={styles.beyond}>
          <Button icon={InfinityIcon} onClick={open('endless')}>{t`Endless`}</Button>
          <Button icon={ChartColumn} onClick={open('statistics')}>{t`Statistics`}</Button>
        </div>
        <div className={styles.kinds}>
          {KINDS.map(({ name }) => (
            <KindTile
              key={name}
              kind={name}
              isChosen={name === kind}
              onClick={() => setKind(name === kind ? undefined : name)}
            />
          ))}
        </div>
      </div>
      {assignments}
      <Unfinished games={unfinished} />
      <div ref={list} className={styles.chapters} data-testid="chapters">
        {!isAwaited &&
          (kind ? kindNamed(kind).chapters : CHAPTERS).map((chapter) => (
            <ChapterCard key={chapter.title.id} chapter={chapter}>
              {chapter.levels.map((level) => (
                <li key={level.notation}>
                  <LevelCard
                    level={level}
                    par={parOf(level)}
                    isNext={level === next}
                    isInProgress={unfinished.some(([save]) => save === level.notation)}
                  />
                </li>
              ))}
            </ChapterCard>
          ))}
      </div>
    </>
  );
}
