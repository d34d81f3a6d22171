import { t } from '@lingui/core/macro';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { download } from '../../controls/download';
import { localDay } from '../../core/calendar';
import { exportProgress } from '../../game/store/export';

const downloadProgress = (): void =>
  download(`four-gallons-${localDay(new Date())}.json`, 'application/json', exportProgress());

export const ExportButton = (): ReactNode => (
  <Button icon={Download} onClick={downloadProgress}>{t`Export`}</Button>
);
