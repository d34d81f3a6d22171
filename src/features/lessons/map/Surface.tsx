import { t } from '@lingui/core/macro';
import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { letterKeyOf } from '../../../controls/keys';
import type { Point } from '../../../core/graph';
import { moveBetween } from '../../../core/puzzle';
import { useGame } from '../../../parts/useGame';
import { pointNear, pointTowards } from './projection';
import type { Graph } from './useGraph';
import styles from './map.module.css';

const POINTER_REACH = 26;
const ARROWS: Readonly<Partial<Record<string, Point>>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Props {
  readonly graph: Graph;
  readonly points: readonly Point[];
  readonly here: number;
  readonly pointed?: number;
  readonly children: ReactNode;
}

/** Only a dot that is being previewed can be played: a mouse has pointed at it already, and a finger taps twice. */
export function Surface({ graph: { puzzle, nodes }, points, here, pointed, children }: Props): ReactNode {
  const { dispatch } = useGame();
  function pointAt(index: number | undefined): void {
    if (index !== pointed)
      dispatch({ is: 'preview', position: index === undefined ? undefined : nodes[index].position });
  }

  function nodeUnder({ currentTarget, clientX, clientY }: MouseEvent): number | undefined {
    const toMap = currentTarget.querySelector('svg')?.getScreenCTM()?.inverse();
    return pointNear(points, new DOMPoint(clientX, clientY).matrixTransform(toMap), POINTER_REACH);
  }

  function choose(event: MouseEvent): void {
    const index = event.detail === 0 ? pointed : nodeUnder(event);
    const move =
      index !== undefined &&
      index === pointed &&
      moveBetween(puzzle, nodes[here].position, nodes[index].position);
    if (move) dispatch({ is: 'choose-on-map', move });
    else pointAt(index);
  }

  function explore(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    const neighbours = nodes[here].next;
    if (direction) pointAt(pointTowards(points, points[pointed ?? here], direction) ?? pointed);
    else if (letterKeyOf(event) === '.')
      pointAt(neighbours[(neighbours.indexOf(pointed ?? -1) + 1) % neighbours.length]);
    else return;
    event.preventDefault();
  }

  return (
    <button
      type="button"
      className={styles.surface}
      aria-label={t`Map of positions. Arrow keys explore, the full stop goes through your next moves, and Enter plays one.`}
      onPointerMove={(event) => event.pointerType === 'mouse' && pointAt(nodeUnder(event))}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && pointAt(undefined)}
      onBlur={() => pointAt(undefined)}
      onClick={choose}
      onKeyDown={explore}
    >
      {children}
    </button>
  );
}
