import { t } from '@lingui/core/macro';
import { m } from 'framer-motion';
import { Sparkle, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { prefersReducedMotion } from './motion';
import styles from './StarRow.module.css';

interface Props {
  readonly stars: number;
  readonly size: number;
  /** They are silver and have four points, where an unaided win's are gold and have five. */
  readonly isHelped?: boolean;
  /** They have just been earned, and spring up in turn. */
  readonly isNew?: boolean;
}

export function StarRow({ stars, size, isHelped, isNew }: Props): ReactNode {
  const Icon = isHelped ? Sparkle : Star;
  const won = isHelped ? t`${stars} of 3 stars, silver: with help` : t`${stars} of 3 stars, gold: unaided`;
  const name = stars > 0 ? won : t`${stars} of 3 stars`;
  return (
    <span className={`${styles.row} ${isHelped ? styles.silver : ''}`} title={isNew ? name : undefined}>
      <span className="unseen">{name}</span>

      {[1, 2, 3].map((star) => {
        const icon = (
          <Icon key={star} aria-hidden size={size} className={star <= stars ? styles.earned : undefined} />
        );
        return isNew && star <= stars ? (
          <m.span
            key={star}
            initial={!prefersReducedMotion() && { scale: 0, rotate: -70 }}
            animate={{ scale: 1, rotate: 0 }}
            transition={{ type: 'spring', bounce: 0.55, duration: 0.55, delay: star * 0.16 }}
          >
            {icon}
          </m.span>
        ) : (
          icon
        );
      })}
    </span>
  );
}
