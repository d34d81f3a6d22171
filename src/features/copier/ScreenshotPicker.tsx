import { t } from '@lingui/core/macro';
import { ImageUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { FilePicker } from '../../controls/FilePicker';
import { describeRefusal } from './screenshot';
import type { Screenshots } from './useScreenshots';
import styles from './ScreenshotPicker.module.css';

interface Props {
  readonly screenshots: Screenshots;
  /** There is nothing else to do yet, so this is the bright button. */
  readonly isLeading: boolean;
}

export function ScreenshotPicker({ screenshots: { isReading, refusal, take }, isLeading }: Props): ReactNode {
  return (
    <div className={styles.picker} aria-busy={isReading}>
      <FilePicker
        label={isReading ? t`Reading the picture…` : t`Choose a screenshot`}
        dropHint={t`Drop the screenshot here`}
        accept="image/*"
        icon={ImageUp}
        look={isLeading ? 'primary' : 'plain'}
        onFiles={take}
      />
      <small className={`aside ${styles.note}`}>{t`Or paste or drop one. It stays on this device.`}</small>
      {refusal && (
        <p className={styles.refusal} role="alert">
          {describeRefusal(refusal)}
        </p>
      )}
    </div>
  );
}
