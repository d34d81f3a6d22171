import { Radar } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';

const WHOLE_WAVE_MS = 7000;
const SLOWEST_LAYER_MS = 800;

export interface Wave {
  /** The layer that the search has reached, while it is being watched. */
  readonly layer?: number;
  readonly isOver: boolean;
  readonly toggle: () => void;
}

export function useWave(lastLayer: number): Wave {
  const [layer, setLayer] = useState<number>();
  useEffect(() => {
    if (layer === undefined || layer >= lastLayer) return undefined;
    const timer = setTimeout(
      () => setLayer(layer + 1),
      Math.min(SLOWEST_LAYER_MS, WHOLE_WAVE_MS / lastLayer),
    );
    return () => clearTimeout(timer);
  }, [layer, lastLayer]);
  return { layer, isOver: layer === lastLayer, toggle: () => setLayer(layer === undefined ? 0 : undefined) };
}

export function WaveButton({ wave }: { readonly wave: Wave }): ReactNode {
  return (
    <Button icon={Radar} aria-pressed={wave.layer !== undefined} onClick={wave.toggle}>
      Watch the search
    </Button>
  );
}

export function WaveLesson(): ReactNode {
  return (
    <p className="aside">
      Breadth-first search visits every position one move from the start, then every new one two moves away,
      and so on, like a ripple. It finishes each ring before it begins the next. So when it first touches the
      goal, every shorter route has already been tried: the first arrival is the shortest.
    </p>
  );
}
