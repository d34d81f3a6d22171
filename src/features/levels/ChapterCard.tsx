import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { Vista } from '../../controls/board/scenery/Vista';
import type { Chapter } from '../../core/level';
import { CHAPTERS, sceneryOfChapter } from '../../levels/path';
import { useCountWon } from './useWins';
import styles from './ChapterCard.module.css';

/** A chapter in its own setting, around the list of its levels. */
export function ChapterCard({
  chapter,
  children,
}: {
  readonly chapter: Chapter;
  readonly children: ReactNode;
}): ReactNode {
  const { title, idea, levels } = chapter;
  const won = useCountWon(levels);
  const scenery = sceneryOfChapter(chapter);
  return (
    <section className={styles.chapter} data-scenery={scenery}>
      <div className={styles.head}>
        <div className={styles.scene}>
          <Vista name={scenery} ratio={3.6} />
          <p className={`${styles.count} ${won === levels.length ? styles.complete : ''}`}>
            {won === levels.length && <Award aria-hidden size={16} strokeWidth={2.5} />}
            {t`${won} of ${{ levels: levels.length }} won`}
          </p>
        </div>
        <div className={styles.words}>
          <small>{t`Chapter ${{ number: CHAPTERS.indexOf(chapter) + 1 }}`}</small>
          <h3>{i18n._(title)}</h3>
          <p className="aside">{i18n._(idea)}</p>
        </div>
      </div>
      <ul>{children}</ul>
    </section>
  );
}
