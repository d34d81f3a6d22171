import { useProgress } from '../../../parts/useGame';
import { i18n } from '@lingui/core';
import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Level } from '../../../core/level';
import styles from './Methods.module.css';

/** The methods that the player has met, in those of the levels that they have won. */
export function Methods({ levels }: { readonly levels: readonly Level[] }): ReactNode {
  const results = useProgress((progress) => progress.results);
  return levels.map(
    ({ notation, method }) =>
      method &&
      results.has(notation) && (
        <section key={notation} className={styles.method}>
          <h3>
            <GraduationCap aria-hidden size={20} /> {i18n._(method.title)}
          </h3>
          <p>{i18n._(method.text)}</p>
          <ul>
            {method.points.map((point) => (
              <li key={point.id}>{i18n._(point)}</li>
            ))}
          </ul>
        </section>
      ),
  );
}
