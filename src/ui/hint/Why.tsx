import { type ComponentProps, type ReactNode } from 'react';
import { Boundary } from '../../controls/Boundary';
import { onDemand } from '../../controls/onDemand';

const Reason = onDemand(() => import('./Reason'));

/** The coach loads behind the hint, which never waits for it. */
export function Why(props: ComponentProps<typeof Reason>): ReactNode {
  return (
    <Boundary>
      <Reason {...props} />
    </Boundary>
  );
}
