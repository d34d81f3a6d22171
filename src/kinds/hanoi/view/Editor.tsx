import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { EditorProps } from '../../../controls/board/view';
import { Choice, Problem, Stepper, TextField } from '../../../controls/fields';
import { letterOf } from '../../../core/puzzle';
import { MOST_DISCS, MOST_DISCS_UNDER_RULE } from '../rules';
import fieldStyles from '../../../controls/fields.module.css';

export default function Editor({ fields, problemAt, onChange }: EditorProps): ReactNode {
  const { hanoi = '', pegs = '3', rule = 'free', start, goal } = fields;

  function setDiscs(text: string): void {
    const discs = Number(text);
    const isCount = Number.isInteger(discs) && discs >= 1 && discs <= MOST_DISCS[3];
    // New discs go under the largest, and a whole tower stays one letter.
    const resized = (layout?: string): string | undefined =>
      layout && layout.length > 1 && isCount && Math.abs(discs - layout.length) === 1
        ? layout.padEnd(discs, layout.at(-1)).slice(0, discs)
        : layout;
    onChange({ hanoi: text, start: resized(start), goal: resized(goal) });
  }

  return (
    <>
      <div className={fieldStyles.grid}>
        <Stepper
          label={t`Discs`}
          value={hanoi}
          least={1}
          most={rule === 'free' ? MOST_DISCS[Number(pegs)] : MOST_DISCS_UNDER_RULE}
          problem={problemAt('hanoi')}
          onChange={setDiscs}
        />
        <Choice
          label={t`Pegs`}
          value={pegs}
          options={[
            ['3', t`Three`],
            ['4', t`Four`],
          ]}
          onChange={(value) => onChange({ pegs: value })}
        />
      </div>
      <p className="aside">
        {t`Give each disc’s peg, smallest disc first, as in CCA. One letter means a whole tower.`}
      </p>
      <div className={fieldStyles.grid}>
        <TextField
          label={t`Start`}
          value={start ?? ''}
          placeholder="A"
          problem={problemAt('start')}
          onChange={(text) => onChange({ start: text || undefined })}
        />
        <TextField
          label={t`Goal`}
          value={goal ?? ''}
          placeholder={letterOf(Number(pegs) - 1)}
          problem={problemAt('goal')}
          onChange={(text) => onChange({ goal: text || undefined })}
        />
      </div>
      <div>
        <Choice
          label={t`A disc may go`}
          value={rule}
          options={[
            ['free', t`To any peg`],
            ['adjacent', t`To the next peg`],
            ['cyclic', t`One way round`],
          ]}
          onChange={(value) => onChange({ rule: value })}
        />
        <Problem>{problemAt('rule')}</Problem>
      </div>
    </>
  );
}
