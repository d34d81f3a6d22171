import { memo, type ComponentType, type ReactNode } from 'react';
import type { SceneryName } from '../../../core/level';
import type { SceneryProps } from './Backdrop';
import { Cellar } from './Cellar';
import { Park } from './Park';
import { Temple } from './Temple';
import { Workshop } from './Workshop';

const DRAWINGS: Record<SceneryName, ComponentType<SceneryProps>> = {
  park: Park,
  cellar: Cellar,
  temple: Temple,
  workshop: Workshop,
};

function SceneryOf({ name, ...size }: SceneryProps & { readonly name: SceneryName }): ReactNode {
  const Drawing = DRAWINGS[name];
  return <Drawing {...size} />;
}

export const Scenery = memo(SceneryOf);
