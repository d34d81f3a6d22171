import { mixNumber as mix } from 'framer-motion';
import type { ReactNode } from 'react';
import type { Point } from '../../../core/graph';
import { pathOf } from './glass';
import type { Stream as StreamFrame } from './pour';

const SEGMENTS = 14;
const BUBBLES = [-1.1, -0.5, 0.1, 0.6, 1.15];

/** Water leaves the lip sideways and soon falls straight, thinning as it speeds up. */
export function streamOutline({ source, landing, width, head, tail }: StreamFrame): Point[] {
  const at = (time: number): Point => ({
    x: mix(source.x, landing.x, 1 - (1 - time) ** 2),
    y: mix(source.y - width * 0.25, landing.y, time * time * 0.85 + time * 0.15),
  });
  const edge = (side: number): Point[] =>
    Array.from({ length: SEGMENTS + 1 }, (_, segment) => {
      const time = mix(tail, head, segment / SEGMENTS);
      const [here, ahead] = [at(time), at(time + 0.01)];
      const isLooseEnd = (segment === 0 && tail > 0) || (segment === SEGMENTS && head < 1);
      const half =
        (side * width * mix(0.55, 0.38, time) * (isLooseEnd ? 0.3 : 1)) /
        Math.hypot(ahead.x - here.x, ahead.y - here.y);
      return { x: here.x + (ahead.y - here.y) * half, y: here.y - (ahead.x - here.x) * half };
    });
  return [...edge(1), ...edge(-1).toReversed()];
}

export function Stream({
  stream,
  phase,
}: {
  readonly stream: StreamFrame;
  readonly phase: number;
}): ReactNode {
  const { landing, width, head } = stream;
  return (
    <g className="stream">
      <path d={pathOf(streamOutline(stream))} />
      {head === 1 &&
        BUBBLES.map((offset) => (
          <circle
            key={offset}
            cx={landing.x + offset * width}
            cy={landing.y - width * 0.2}
            r={width * (0.34 + 0.13 * Math.sin(phase * 1.7 + offset * 9))}
          />
        ))}
    </g>
  );
}
