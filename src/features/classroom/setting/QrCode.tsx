import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { encode } from 'uqr';
import classroomStyles from '../classroom.module.css';
import styles from './QrCode.module.css';

/** About 110 squares a side. A finer code is hard to scan from across a room. */
const LONGEST_LINK = 850;

/** A tap makes it as large as the screen, for a projector. */
export function QrCode({ text }: { readonly text: string }): ReactNode {
  const [isLarge, setIsLarge] = useState(false);
  if (text.length > LONGEST_LINK)
    return (
      <p
        className={classroomStyles.warning}
        role="note"
      >{t`This link is too long for a QR code that scans. Send the link itself, or split the assignment in two.`}</p>
    );
  const { data, size } = encode(text, { border: 4, ecc: 'M' });
  const squares = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return (
    <button
      type="button"
      className={`${styles.code} ${isLarge ? styles.large : ''}`}
      aria-expanded={isLarge}
      onClick={() => setIsLarge(!isLarge)}
    >
      <svg viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges" aria-hidden>
        <path d={squares} />
      </svg>
      <span>{isLarge ? t`Make the QR code small again` : t`Fill the screen with the QR code`}</span>
    </button>
  );
}
