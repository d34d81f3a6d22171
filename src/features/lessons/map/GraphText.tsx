import { plural, t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import type { GraphNode } from '../../../core/graph';
import { listed, separated } from '../../../locales/format';
import type { Graph } from './useGraph';
import styles from './map.module.css';

interface Props extends Graph {
  readonly here: number;
  readonly showsDistances: boolean;
}

export function GraphText({ puzzle, layout, nodes, here, showsDistances }: Props): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const nameOf = (index: number): string => `(${layout.name(nodes[index].position)})`;
  function describe({ position, toGoal, next }: GraphNode, index: number): string {
    const distance =
      toGoal === undefined
        ? t`a dead end`
        : plural(toGoal, { one: '# move from the goal', other: '# moves from the goal' });
    const labels = [
      nameOf(index),
      index === 0 && t`the start`,
      index === here && t`where you are`,
      puzzle.isSolved(position) && t`a goal`,
      showsDistances && distance,
    ];
    const place = separated(
      labels.filter((label) => label !== false),
      'clauses',
    );
    return next.length > 0
      ? t`${place}: leads to ${{ places: listed(next.map(nameOf)) }}`
      : t`${place}: leads nowhere`;
  }
  return (
    <details className={styles.asText} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>{t`The map as text`}</summary>
      <ul>
        {isOpen && nodes.map((node, index) => <li key={node.position.join()}>{describe(node, index)}</li>)}
      </ul>
    </details>
  );
}
