import { m } from 'framer-motion';
import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { prefersReducedMotion } from '../controls/motion';
import { describeRefusal } from './sentences';
import { useSession } from './useGame';
import styles from './Refusal.module.css';

const SHAKE = { x: [0, -5, 4, -2, 0], transition: { duration: 0.3 } };

/** Shows why the last action did nothing, in place of the line that is usually there. */
export function RefusalOr({ children }: { readonly children: ReactNode }): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const refusal = useSession((session) => session.refusal);
  const count = useSession((session) => session.refusalCount);
  if (!refusal) return children;
  // A shake of the head each time, so that the same refusal twice is not mistaken for silence.
  return (
    <m.span key={count} className={styles.refusal} animate={prefersReducedMotion() ? undefined : SHAKE}>
      <Info aria-hidden size={17} strokeWidth={2.5} /> <span>{describeRefusal(puzzle, refusal)}</span>
    </m.span>
  );
}
