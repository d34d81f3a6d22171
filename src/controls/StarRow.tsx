import { t } from '@lingui/core/macro';
import { m } from 'framer-motion';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { prefersReducedMotion } from './motion';
import './star-row.css';

interface Props {
  readonly stars: number;
  readonly size: number;
  /** They have just been earned, and spring up in turn. */
  readonly isNew?: boolean;
}

export function StarRow({ stars, size, isNew }: Props): ReactNode {
  return (
    <span className="star-row">
      <span className="unseen">{t`${stars} of 3 stars`}</span>

      {[1, 2, 3].map((star) => {
        const icon = (
          <Star key={star} aria-hidden size={size} className={star <= stars ? 'earned' : undefined} />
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
