import { useEffect, useState, type ComponentType, type ReactNode } from 'react';

/**
 * A component whose code loads when it is first shown. A failure goes to the nearest `Boundary`.
 * React's `lazy` would hold it back for 300 ms, however soon the code came.
 */
export function onDemand<P extends object>(
  load: () => Promise<{ default: ComponentType<P> }>,
): (props: P) => ReactNode {
  let loaded: { readonly default?: ComponentType<P>; readonly failure?: unknown } = {};
  return function OnDemand(props: P): ReactNode {
    const [{ default: Part, failure }, setState] = useState(loaded);
    useEffect(() => {
      if (!Part)
        load().then(
          (part) => setState((loaded = part)),
          (error: unknown) => setState({ failure: error }),
        );
    }, [Part]);
    if (failure) throw failure;
    return Part && <Part {...props} />;
  };
}
