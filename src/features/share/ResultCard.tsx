import { t } from '@lingui/core/macro';
import { Sparkle, Star } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import type { Setup } from '../../notation/notation';
import { PuzzlePicture } from '../../parts/PuzzlePicture';
import { describeChallenge, describeResult, nameOf, type MyResult } from './message';
import styles from './ResultCard.module.css';

interface Props {
  readonly setup: Setup;
  readonly result: MyResult;
  readonly ref: Ref<SVGSVGElement>;
}

/** About how many letters of size 1 fit across the card. */
const LETTERS_ACROSS = 1900;

function Line({
  y,
  size,
  className,
  text,
}: Readonly<{ y: number; size: number; className: string; text: string }>): ReactNode {
  // A Chinese character is as wide as two letters.
  const letters = text.replace(/[^\0-\u2000]/g, 'mm').length;
  return (
    <text x={600} y={y} fontSize={Math.min(size, LETTERS_ACROSS / letters)} className={className}>
      {text}
    </text>
  );
}

/** The picture that goes with a message. It shows the puzzle's start, so it gives no move away. */
export function ResultCard({ setup, result, ref }: Props): ReactNode {
  const { stars = 0, isUnaided } = result;
  const Icon = isUnaided ? Star : Sparkle;
  return (
    <svg ref={ref} className={styles.card} viewBox="0 0 1200 900" data-testid="result-card" aria-hidden>
      <rect className={styles.sky} width={1200} height={900} />
      <rect className={styles.ground} y={560} width={1200} height={340} />
      <Line y={84} size={44} className={styles.accent} text={t`Four Gallons`} />
      <Line y={164} size={72} className={styles.ink} text={nameOf(setup)} />
      <svg x={200} y={200} width={800} height={340} overflow="visible">
        <PuzzlePicture puzzle={setup.puzzle} />
      </svg>
      {stars > 0 &&
        [1, 2, 3].map((star) => (
          <Icon
            key={star}
            x={340 + 108 * star}
            y={586}
            size={88}
            className={star > stars ? styles.missed : isUnaided ? styles.gold : styles.silver}
          />
        ))}
      <Line y={stars ? 752 : 710} size={62} className={styles.ink} text={describeResult(result)} />
      <Line y={stars ? 838 : 796} size={54} className={styles.accent} text={describeChallenge(result)} />
    </svg>
  );
}
