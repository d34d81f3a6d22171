import { lazy, type ComponentProps, type ReactNode } from 'react';
import { Boundary } from '../../controls/Boundary';

const Reason = lazy(() => import('./Reason'));

/** The coach loads behind the hint, which never waits for it. */
export function Why(props: ComponentProps<typeof Reason>): ReactNode {
  return (
    <Boundary>
      <Reason {...props} />
    </Boundary>
  );
}
