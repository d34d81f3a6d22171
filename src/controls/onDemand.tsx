import { useEffect, useState, type ComponentType, type ReactNode } from 'react';

const loaders = new WeakMap<object, () => Promise<unknown>>();

/**
 * A component whose code loads when it is first shown. A failure goes to the nearest `Boundary`.
 * React's `lazy` would hold it back for 300 ms, however soon the code came.
 */
export function onDemand<P extends object>(
  load: () => Promise<{ default: ComponentType<P> }>,
): (props: P) => ReactNode {
  let loaded: { readonly default?: ComponentType<P>; readonly failure?: unknown } = {};
  function OnDemand(props: P): ReactNode {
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
  }
  loaders.set(OnDemand, async () => (loaded = await load()));
  return OnDemand;
}

/** Loads ahead those of the components that are on demand. One that fails tries again when it is shown. */
export const loadParts = (parts: readonly object[]): Promise<unknown> =>
  Promise.allSettled(parts.map(async (part) => loaders.get(part)?.()));
