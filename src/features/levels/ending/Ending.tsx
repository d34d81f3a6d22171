// The end of a chapter, and the end of the path.

import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { Award, Star, Trophy, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Confetti } from '../../../controls/board/Confetti';
import { Vista } from '../../../controls/board/scenery/Vista';
import type { Chapter, Level } from '../../../core/level';
import { CHAPTERS, chapterWith, LEVELS, sceneryOfChapter } from '../../../levels/path';
import { NextButton } from '../../../parts/NextButton';
import { useGame } from '../../../parts/useGame';
import { starsIn, useCountWon, useWins } from '../useWins';
import { Trail } from './Trail';
import styles from './Ending.module.css';

function Scene({
  chapter,
  icon: Icon,
  bursts,
}: {
  readonly chapter: Chapter;
  readonly icon: LucideIcon;
  readonly bursts: readonly number[];
}): ReactNode {
  return (
    <div className={styles.scene} data-part="banner">
      <Vista name={sceneryOfChapter(chapter)} ratio={4} />
      <div className={styles.medal}>
        <div className={styles.rays} />
        <span>
          <Icon aria-hidden size={46} strokeWidth={1.75} />
        </span>
        {bursts.map((x, burst) => (
          <div key={x} style={{ '--burst': String(burst) }}>
            <Confetti className={styles.confetti} at={{ x, y: 30 }} reach={130} />
          </div>
        ))}
      </div>
    </div>
  );
}

function StarCount({ levels }: { readonly levels: readonly Level[] }): ReactNode {
  const wins = useWins(levels.map(({ notation }) => notation));
  return (
    <p className={styles.starCount}>
      <Star aria-hidden size={20} />{' '}
      {wins && t`${{ stars: starsIn(wins) }} of ${{ most: 3 * levels.length }} stars`}
    </p>
  );
}

function ChapterEnd({ chapter }: { readonly chapter: Chapter }): ReactNode {
  return (
    <>
      <Scene chapter={chapter} icon={Award} bursts={[0, 90]} />
      <div className={styles.words}>
        <h3>{i18n._(chapter.title)}</h3>
        <StarCount levels={chapter.levels} />
        <p>{i18n._(chapter.ending ?? chapter.idea)}</p>
      </div>
      <Trail current={chapter} />
    </>
  );
}

function Finale({ chapter }: { readonly chapter: Chapter }): ReactNode {
  const left = LEVELS.length - useCountWon(LEVELS);
  return (
    <>
      <Scene chapter={chapter} icon={Trophy} bursts={[45, -60, 150, 0, 90]} />
      <div className={styles.words}>
        <h3>{left > 0 ? t`You have reached the top` : t`Every level is won`}</h3>
        <StarCount levels={LEVELS} />
        <p>
          {left > 0
            ? plural(left, {
                one: '# level is still waiting on the way up.',
                other: '# levels are still waiting on the way up.',
              })
            : i18n._(chapter.ending ?? chapter.idea)}
        </p>
      </div>
      <Trail />
    </>
  );
}

export default function Ending(): ReactNode {
  // As it was on opening, so that it does not change while it fades.
  const [{ setup, dialog }] = useState(useGame().getState().session);
  const isFinale = dialog === 'finale';
  const chapter = isFinale ? CHAPTERS.at(-1) : chapterWith(setup.puzzle.notation);
  if (!chapter) return null;
  return (
    <div
      className={styles.ending}
      data-finale={isFinale || undefined}
      data-scenery={sceneryOfChapter(chapter)}
    >
      {isFinale ? <Finale chapter={chapter} /> : <ChapterEnd chapter={chapter} />}
      <div className={`buttons ${styles.actions}`}>
        <NextButton />
      </div>
    </div>
  );
}
