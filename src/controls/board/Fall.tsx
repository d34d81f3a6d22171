import type { ReactNode } from 'react';
import type { Point } from '../../core/graph';
import type { Timing } from './animator';
import { outlineOf, splashOf, stretchOf, type Stream, type Stretch } from './stream';
import { rounded, Tween } from './Tween';
import { pathOf } from './vessel';
import boardStyles from './board.module.css';
import styles from './Fall.module.css';

/** The place and radius of each bubble, in widths of the stream. */
const BUBBLES = [
  [-1.1, 0.28],
  [-0.55, 0.44],
  [0.1, 0.34],
  [0.6, 0.46],
  [1.15, 0.26],
];

interface Props {
  readonly streams: readonly Stream[];
  /** Where the vessel that draws it stands, in each keyframe. Without one, it is drawn in the scene. */
  readonly origins?: readonly Point[];
  readonly timing: Timing | undefined;
}

/** Water in the air, and the foam where it lands. */
export function Fall({ streams, origins, timing }: Props): ReactNode {
  const whole = streams[Math.floor(streams.length / 2)];
  const { width } = whole;
  const transformOf = ({ x, y, scaleX, scaleY }: Stretch, keyframe: number): string => {
    const origin = origins?.[keyframe] ?? { x: 0, y: 0 };
    return `translate(${rounded(x - origin.x)}px, ${rounded(y - origin.y)}px) scale(${rounded(scaleX)}, ${rounded(scaleY)})`;
  };
  const foam = streams.map((stream, keyframe) => {
    const size = streams[keyframe - 1]?.head === 1 ? 1 - stream.tail : 0;
    const churn = 0.16 * Math.sin(keyframe * 2);
    return { ...splashOf(stream), scaleX: size * (1 + churn), scaleY: size * (1 - churn) };
  });

  return (
    <>
      <Tween
        timing={timing}
        className={styles.stream}
        transforms={streams.map((each) => stretchOf(each, whole)).map(transformOf)}
      >
        <svg className={boardStyles.layer}>
          <path data-testid="stream" d={pathOf(outlineOf(whole))} />
        </svg>
      </Tween>
      <Tween timing={timing} className={styles.foam} transforms={foam.map(transformOf)}>
        <svg className={boardStyles.layer}>
          {BUBBLES.map(([offset, radius]) => (
            <circle key={offset} cx={offset * width} cy={-0.2 * width} r={radius * width} />
          ))}
        </svg>
      </Tween>
    </>
  );
}
