import { t } from '@lingui/core/macro';
import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SpecialRule } from '../../controls/board/view';
import type { Puzzle } from '../../core/puzzle';
import { viewFor } from '../../kinds/views';
import styles from './Moves.module.css';

type Rule = Pick<SpecialRule<Puzzle>, 'icon' | 'title' | 'text'>;

export const mayBeImpossibleRule = (): Rule => ({
  icon: CircleHelp,
  title: t`Can it be done?`,
  text: t`Solve it, or call it impossible. A right call wins too.`,
});

/** States what is unusual about a puzzle, before its first move. */
export function RuleCards({
  puzzle,
  mayBeImpossible,
}: {
  readonly puzzle: Puzzle;
  readonly mayBeImpossible: boolean;
}): ReactNode {
  const rules: Rule[] =
    viewFor(puzzle.kind)
      .specialRules?.(puzzle)
      .filter((rule) => rule.holdsIn(puzzle)) ?? [];
  if (mayBeImpossible) rules.push(mayBeImpossibleRule());
  return rules.map(({ icon: Icon, title, text }) => (
    <p key={title} className={styles.ruleCard}>
      <Icon aria-hidden size={24} strokeWidth={2.25} />
      <span>
        <b>{title}</b> {text}
      </span>
    </p>
  ));
}
