// How cards, panels and lines arrive and leave.
import { m, useIsPresent, type HTMLMotionProps } from 'framer-motion';
import type { ReactNode } from 'react';

/** The device asks for it, or the player has set the speed to Off. A screen that the build paints is still too. */
export const prefersReducedMotion = (): boolean =>
  import.meta.env.SSR ||
  document.documentElement.dataset.speed === 'off' ||
  matchMedia('(prefers-reduced-motion: reduce)').matches;

type Arrival = Pick<HTMLMotionProps<'div'>, 'initial' | 'animate' | 'exit' | 'inert' | 'aria-hidden'>;

/** For an `m` element that arrives from `rise` pixels lower and leaves that way. While it leaves, it is inert. */
export function useArrival(rise = 10): Arrival {
  const isLeaving = !useIsPresent();
  const transform = `translateY(${rise}px)`;
  const leaving = { inert: isLeaving, 'aria-hidden': isLeaving || undefined };
  if (prefersReducedMotion()) return leaving;
  return {
    ...leaving,
    initial: { opacity: 0.3, transform },
    animate: {
      opacity: 1,
      transform: 'translateY(0px)',
      transition: { duration: 0.2, ease: [0.2, 0.8, 0.3, 1] },
    },
    exit: { opacity: 0, transform, transition: { duration: 0.11, ease: 'easeIn' } },
  };
}

export function Arriving({ rise, ...props }: HTMLMotionProps<'div'> & { readonly rise?: number }): ReactNode {
  return <m.div {...useArrival(rise)} {...props} />;
}
