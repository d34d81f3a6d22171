import { t } from '@lingui/core/macro';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EditorProps } from '../../../controls/board/view';
import { Button } from '../../../controls/Button';
import { Choice, Problem, Stepper, Switch } from '../../../controls/fields';
import { itemsOf } from '../../../core/fields';
import { letterOf } from '../../../core/puzzle';
import { LARGEST_CAPACITY, MOST_JUGS } from '../rules';
import { EditorGoal, goalForJugs } from './EditorGoal';
import fieldStyles from '../../../controls/fields.module.css';

/** The tap and the drain of a puzzle that does not have both. */
const LESSER_RULES = {
  neither: { tap: 'no', drain: undefined },
  tap: { tap: undefined, drain: 'no' },
  drain: { tap: 'no', drain: 'yes' },
};

export default function Editor(props: EditorProps): ReactNode {
  const { fields, problemAt, onChange } = props;
  const capacities = itemsOf(fields.jugs ?? '');
  const starts = capacities.map((_, jug) => itemsOf(fields.start ?? '0')[jug] ?? '0');
  const hasTap = fields.tap !== 'no';
  const hasDrain = fields.drain ? fields.drain === 'yes' : hasTap;

  function setJugCount(count: number): void {
    if (count < 1 || count > MOST_JUGS) return;
    const larger = String(Math.min(LARGEST_CAPACITY, (Number(capacities.at(-1)) || 0) + 2));
    onChange({
      jugs: [...capacities, larger].slice(0, count).join(),
      start: [...starts, '0'].slice(0, count).join(),
      goal: goalForJugs(fields.goal ?? '', count),
    });
  }

  return (
    <>
      <EditorGoal {...props} />
      {capacities.map((capacity, jug) => {
        const letter = letterOf(jug);
        return (
          <div key={letter} className={fieldStyles.grid}>
            <Stepper
              label={t`Jug ${{ jug: letter }} holds`}
              value={capacity}
              least={1}
              most={LARGEST_CAPACITY}
              problem={problemAt('jugs', jug)}
              onChange={(value) => onChange({ jugs: capacities.with(jug, value).join() })}
            />
            <Stepper
              label={t`${{ jug: letter }} starts with`}
              value={starts[jug]}
              least={0}
              most={Number(capacity) || 0}
              problem={problemAt('start', jug)}
              onChange={(value) => onChange({ start: starts.with(jug, value).join() })}
            />
          </div>
        );
      })}
      <div>
        <div className="buttons">
          <Button
            icon={Plus}
            aria-disabled={capacities.length >= MOST_JUGS}
            onClick={() => setJugCount(capacities.length + 1)}
          >
            {t`Add a jug`}
          </Button>
          <Button
            icon={Minus}
            aria-disabled={capacities.length <= 1}
            onClick={() => setJugCount(capacities.length - 1)}
          >
            {t`Remove one`}
          </Button>
        </div>
        <Problem>{problemAt('jugs') ?? problemAt('start')}</Problem>
      </div>
      <Switch
        label={t`Tap and drain`}
        isOn={hasTap && hasDrain}
        onChange={(isOn) => onChange(isOn ? { tap: undefined, drain: undefined } : LESSER_RULES.neither)}
      />
      {!(hasTap && hasDrain) && (
        <Choice
          label={t`Besides pouring`}
          value={hasTap ? 'tap' : hasDrain ? 'drain' : 'neither'}
          options={[
            ['neither', t`Nothing`],
            ['tap', t`Tap only`],
            ['drain', t`Drain only`],
          ]}
          onChange={(rule) => onChange(LESSER_RULES[rule])}
        />
      )}
    </>
  );
}
