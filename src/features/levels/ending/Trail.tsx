import { t } from '@lingui/core/macro';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Vista } from '../../../controls/board/scenery/Vista';
import type { Chapter } from '../../../core/level';
import { CHAPTERS, sceneryOfChapter } from '../../../levels/path';
import { useProgress } from '../../../parts/useGame';
import styles from './Ending.module.css';

/** The whole path as a row of stamps, one for each chapter. */
export function Trail({ current }: { readonly current?: Chapter }): ReactNode {
  const results = useProgress((progress) => progress.results);
  const won = CHAPTERS.filter(({ levels }) => levels.every(({ notation }) => results.has(notation)));
  return (
    <div className={styles.trail}>
      <div style={{ '--per-row': String(Math.ceil(CHAPTERS.length / 2)) }}>
        {CHAPTERS.map((chapter, index) => (
          <span
            key={chapter.title.id}
            className={`${styles.stamp} ${won.includes(chapter) ? styles.won : ''} ${chapter === current ? styles.new : ''}`}
            data-scenery={sceneryOfChapter(chapter)}
            style={{ '--turn': String(index) }}
          >
            <Vista className={styles.view} name={sceneryOfChapter(chapter)} ratio={1} />
            {won.includes(chapter) && <Check className={styles.tick} aria-hidden size={14} strokeWidth={4} />}
          </span>
        ))}
      </div>
      <p className="aside">{t`${{ won: won.length }} of ${{ chapters: CHAPTERS.length }} chapters complete`}</p>
    </div>
  );
}
