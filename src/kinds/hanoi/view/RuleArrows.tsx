import type { ReactNode } from 'react';
import type { Rule } from '../rules';
import type { Layout } from './layout';
import styles from './pieces.module.css';

interface Props {
  readonly rule: Rule;
  readonly layout: Layout;
  readonly y: number;
  /** How far the arrows keep from each peg. */
  readonly clearance: number;
}

const head = (x: number, y: number, side: number): string =>
  `M${x - 6 * side} ${y - 6}l${6 * side} 6 ${-6 * side} 6`;

/** The ways that a disc may go: to and fro between neighbours, or onwards and round from the last peg to the first. */
export function RuleArrows({ rule, layout: { pegXs }, y, clearance }: Props): ReactNode {
  if (rule === 'free') return undefined;
  const [first, middle, last] = pegXs;
  const between = (from: number, to: number): string =>
    `M${from} ${y}H${to}${head(to, y, 1)}${rule === 'adjacent' ? head(from, y, -1) : ''}`;
  const drop = 12 + clearance * 0.3;
  const start = last + clearance;
  const end = first - clearance;
  const round = `M${start} ${y}h4a${drop / 2} ${drop / 2} 0 0 1 0 ${drop}H${end - 8}a${drop / 2} ${drop / 2} 0 0 1 0 ${-drop}h8${head(end, y, 1)}${head(middle - 3, y + drop, -1)}`;
  return (
    <path
      className={styles.ruleArrows}
      d={
        between(first + clearance, middle - clearance) +
        between(middle + clearance, last - clearance) +
        (rule === 'cyclic' ? round : '')
      }
    />
  );
}
