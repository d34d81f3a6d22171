import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Point } from '../../core/graph';
import { prefersReducedMotion } from '../motion';
import { MOVE_MS } from './useSteps';

interface Props {
  /** The jug, peg or tube that it is in. It hops only when this changes, so a new layout moves it at once. */
  readonly place: number;
  readonly at: Point;
  /** The height at which it crosses. */
  readonly over: number;
  /** It drops in from `over` when it first appears. */
  readonly dropsIn?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

const moveTo = (x: number, y: number): string => `translate(${x}px, ${y}px)`;

/** A piece of a drawing that goes up, across and down to its new place. */
export function Hop({ place, at: { x, y }, over, dropsIn, className, children }: Props): ReactNode {
  const element = useRef<SVGGElement>(null);
  const last = useRef(dropsIn ? undefined : { place, x, y });
  useLayoutEffect(() => {
    const from = last.current;
    last.current = { place, x, y };
    if (from?.place === place || prefersReducedMotion()) return;
    const leaving = from
      ? [{ transform: moveTo(from.x, from.y) }, { transform: moveTo(from.x, over) }]
      : [{ transform: moveTo(x, over), opacity: 0 }];
    element.current?.animate(
      [...leaving, { transform: moveTo(x, over), opacity: 1 }, { transform: moveTo(x, y) }],
      { duration: MOVE_MS, easing: 'ease-in-out' },
    );
  }, [place, x, y, over]);
  return (
    <g ref={element} className={className} style={{ transform: moveTo(x, y) }}>
      {children}
    </g>
  );
}
