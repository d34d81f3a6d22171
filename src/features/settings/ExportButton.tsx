import { t } from '@lingui/core/macro';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { download } from '../../controls/download';
import { localDay } from '../../core/calendar';
import type { Game } from '../../game/createGame';
import { exportProgress } from '../../game/transfer/export';
import { useGame } from '../../parts/useGame';

function downloadProgress(game: Game): void {
  download(`four-gallons-${localDay(new Date())}.json`, 'application/json', exportProgress(game));
}

export function ExportButton(): ReactNode {
  const game = useGame();
  return <Button icon={Download} onClick={() => downloadProgress(game)}>{t`Export`}</Button>;
}
