import { useEffect, useState } from 'react';
import type { MapAid } from '../../../game/session/session';
import { useGame, useSession } from '../../../parts/useGame';

const WHOLE_WAVE_MS = 7000;
const SLOWEST_LAYER_MS = 800;

interface Wave {
  /** The layer that the search has reached, while it is being watched. */
  readonly layer?: number;
  readonly isOver: boolean;
  readonly toggle: () => void;
}

export const useAid = (aid: MapAid): boolean =>
  useSession(({ panel }) => panel?.is === 'map' && panel.aids.includes(aid));

export function useWave(lastLayer: number): Wave {
  const { dispatch } = useGame();
  const [reached, setLayer] = useState(0);
  const layer = useAid('search') ? reached : undefined;
  useEffect(() => {
    if (layer === undefined || layer >= lastLayer) return undefined;
    const timer = setTimeout(
      () => setLayer(layer + 1),
      Math.min(SLOWEST_LAYER_MS, WHOLE_WAVE_MS / lastLayer),
    );
    return () => clearTimeout(timer);
  }, [layer, lastLayer]);
  return {
    layer,
    isOver: layer === lastLayer,
    toggle() {
      setLayer(0);
      dispatch({ is: 'toggle-aid', aid: 'search' });
    },
  };
}
