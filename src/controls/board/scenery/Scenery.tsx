import { memo, type ComponentType, type ReactNode } from 'react';
import type { Setting } from '../../../core/level';
import type { SceneryProps } from './Backdrop';
import { Cellar } from './Cellar';
import { Park } from './Park';
import { Temple } from './Temple';
import { Workshop } from './Workshop';

const SETTINGS: Record<Setting, ComponentType<SceneryProps>> = {
  park: Park,
  cellar: Cellar,
  temple: Temple,
  workshop: Workshop,
};

function SceneryOf({ setting, ...size }: SceneryProps & { readonly setting: Setting }): ReactNode {
  const Drawing = SETTINGS[setting];
  return <Drawing {...size} />;
}

export const Scenery = memo(SceneryOf);
