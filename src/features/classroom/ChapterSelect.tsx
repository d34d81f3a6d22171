import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SelectField } from '../../controls/fields';
import { CHAPTERS } from '../../levels/path';

interface Props {
  /** The chosen chapter's index in `CHAPTERS`. */
  readonly index: number;
  readonly onChange: (index: number) => void;
}

export function ChapterSelect({ index, onChange }: Props): ReactNode {
  return (
    <SelectField label={t`Chapter`} value={index} onChange={(value) => onChange(Number(value))}>
      {CHAPTERS.map(({ title }, each) => (
        <option key={title.id} value={each}>
          {i18n._(title)}
        </option>
      ))}
    </SelectField>
  );
}
