import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { minutesUntilTomorrow } from '../core/calendar';
import { useEachMinute } from './useToday';

const duration = (value: number, unit: 'hour' | 'minute'): string =>
  value.toLocaleString(i18n.locales, { style: 'unit', unit, unitDisplay: 'long' });

/** How long it is until the next daily. */
export function NextDaily(): ReactNode {
  const minutes = useEachMinute(minutesUntilTomorrow);
  const wait = minutes < 120 ? duration(minutes, 'minute') : duration(Math.round(minutes / 60), 'hour');
  return <span>{t`The next daily comes in ${wait}.`}</span>;
}
