import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Point } from '../../core/graph';
import { prefersReducedMotion } from '../motion';
import { MOVE_MS } from './useSteps';

interface Props {
  /** The jug, peg or tube that it is in. It hops only when this changes, so a new layout moves it at once. */
  readonly place: number;
  readonly at: Point;
  /** How far below their own origin the children stand. */
  readonly foot?: number;
  /** The height at which it crosses. */
  readonly over: number;
  /** It drops in from `over` when it first appears. */
  readonly dropsIn?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

const translation = (x: number, y: number): string => `translate(${x}px, ${y}px)`;

/** A piece of a drawing that goes up, across and down to its new place. */
export function Hop({ place, at: { x, y }, foot = 0, over, dropsIn, className, children }: Props): ReactNode {
  const element = useRef<SVGGElement>(null);
  const last = useRef(dropsIn ? undefined : { place, x, y });
  useLayoutEffect(() => {
    const from = last.current;
    last.current = { place, x, y };
    if (from?.place === place || prefersReducedMotion()) return;
    const moveTo = (toX: number, toY: number): string => translation(toX, toY - foot);
    const leaving = from
      ? [{ transform: moveTo(from.x, from.y) }, { transform: moveTo(from.x, over), offset: 0.25 }]
      : [{ transform: moveTo(x, over), opacity: 0 }];
    element.current?.animate(
      [
        ...leaving,
        { transform: moveTo(x, over), opacity: 1, offset: from ? 0.75 : 0.3 },
        { transform: moveTo(x, y) },
      ],
      { duration: MOVE_MS, easing: 'cubic-bezier(0.3, 0.15, 0.7, 0.9)' },
    );
  }, [place, x, y, foot, over]);
  return (
    <g ref={element} className={className} style={{ transform: translation(x, y - foot) }}>
      {children}
    </g>
  );
}
