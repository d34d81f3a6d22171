import { animateMini } from 'framer-motion';
import { useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import type { Timing } from './animator';
import boardStyles from './board.module.css';

interface Props {
  readonly timing: Timing | undefined;
  /** One for each of the act's keyframes, all made of the same functions. */
  readonly transforms: readonly string[];
  /** It jumps from one keyframe to the next, and does not glide. */
  readonly jumps?: boolean;
  readonly className?: string;
  readonly state?: string;
  readonly testId?: string;
  readonly style?: CSSProperties;
  readonly children?: ReactNode;
}

/** Quicker than `toFixed`, and shorter for the browser to parse than the whole number. */
export const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** Each transform with its time, from 0 to 1. One that equals both its neighbours is left out. */
function stopsOf(transforms: readonly string[], jumps: boolean): (readonly [string, number])[] {
  return transforms.flatMap((transform, index) => {
    const before = transforms[index - 1];
    const after = transforms[index + 1];
    if (transform === before && transform === after) return [];
    const time = index / (transforms.length - 1);
    return (jumps && before ? [before, transform] : [transform]).map((each) => [each, time] as const);
  });
}

/** Moves its contents by transforms alone, which the compositor plays without script, layout or painting. */
export function Tween({
  timing,
  transforms,
  jumps = false,
  className = '',
  state,
  testId,
  style,
  children,
}: Props): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const last = transforms.at(-1);
  // As one string, so that a render with the same keyframes leaves the animation running.
  const keyframes = transforms.every((each) => each === last) ? undefined : transforms.join(';');

  useLayoutEffect(() => {
    if (!element.current || !timing || !keyframes) return undefined;
    const stops = stopsOf(keyframes.split(';'), jumps);
    const animation = animateMini(
      element.current,
      { transform: stops.map(([transform]) => transform) },
      { duration: timing.seconds, times: stops.map(([, time]) => time), ease: 'linear' },
    );
    animation.time = Number(timing.clock.currentTime) / 1000;
    animation.speed = timing.speed;
    return () => animation.cancel();
  }, [timing, keyframes, jumps]);

  return (
    <div
      ref={element}
      className={`${boardStyles.tween} ${className}`}
      data-state={state}
      data-testid={testId}
      style={{ ...style, transform: last }}
    >
      {children}
    </div>
  );
}
