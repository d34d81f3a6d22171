import { t } from '@lingui/core/macro';
import { Check } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Puzzle } from '../../../core/puzzle';
import { METHODS, type Method } from '../../../core/searchMethods';
import { lengthOf } from '../../../core/solution';
import type { Trace } from '../../../core/trace';
import { numeral } from '../../../locales/format';
import { useAnswer, useTask } from '../../../parts/solver/useTask';
import { nameOfMethod } from './explanations';
import type { Traces } from './traces';
import styles from './Comparison.module.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly traces: Traces;
  readonly chosen: Method;
  readonly hidesPar: boolean;
}

const costOf = (trace: Trace | undefined): number | undefined => trace?.way.at(-1)?.cost;

/** Greedy search may finish where the optimal searches are stopped. The game's solver then still knows the fewest moves. */
function useLeastCost(puzzle: Puzzle, traces: Traces): number | undefined {
  const astar = useTask(traces.astar).value;
  const par = lengthOf(useAnswer(puzzle).value);
  return costOf(astar) ?? (astar?.measure.cost === 'moves' && par !== undefined ? Number(par) : undefined);
}

/** The cells that tell of the way found. */
function outcomeOf(
  trace: Trace | undefined,
  leastCost: number | undefined,
  hidesPar: boolean,
): [moves: string, cost: string, optimal: ReactNode] {
  if (!trace) return ['…', '…', '…'];
  const cost = costOf(trace);
  if (cost === undefined) return [trace.ending === 'exhausted' ? t`No way` : t`Stopped`, '–', '–'];
  if (hidesPar) return ['?', '?', '?'];
  const optimal =
    cost === leastCost ? (
      <span className={styles.optimal}>
        <Check aria-hidden size="1em" strokeWidth={3.5} />
        {t`Yes`}
      </span>
    ) : (
      t`No`
    );
  return [numeral(trace.way.length - 1), numeral(cost), leastCost === undefined ? '?' : optimal];
}

interface RowProps extends Props {
  readonly method: Method;
  readonly leastCost?: number;
}

function Row({ traces, chosen, hidesPar, method, leastCost }: RowProps): ReactNode {
  const trace = useTask(traces[method]).value;
  const [moves, cost, optimal] = outcomeOf(trace, leastCost, hidesPar);
  return (
    <tr className={method === chosen ? styles.chosen : undefined}>
      <th scope="row">{nameOfMethod(method)}</th>
      <td>{moves}</td>
      <td>{cost}</td>
      <td>{trace ? numeral(trace.expanded) : '…'}</td>
      <td>{trace ? numeral(trace.largestFrontier) : '…'}</td>
      <td>{optimal}</td>
    </tr>
  );
}

/** A low count of positions could be taken for a win, so the table says what it was bought with. */
function Caution({ traces, leastCost }: Pick<RowProps, 'traces' | 'leastCost'>): ReactNode {
  const astar = useTask(traces.astar).value;
  const hasty = [useTask(traces.depth).value, useTask(traces.greedy).value].find(
    (trace) =>
      trace && astar && trace.expanded < astar.expanded && (costOf(trace) ?? 0) > (leastCost ?? Infinity),
  );
  return (
    hasty && (
      <p className="aside">
        {hasty.method === 'depth'
          ? t`Depth-first search expands fewer positions than A* here, but only by settling for a costlier way.`
          : t`Greedy search expands fewer positions than A* here, but only by settling for a costlier way.`}
      </p>
    )
  );
}

function Table(props: Props): ReactNode {
  const leastCost = useLeastCost(props.puzzle, props.traces);
  return (
    <div className={styles.comparison}>
      <table>
        <caption>{t`Comparison`}</caption>
        <thead>
          <tr>
            <th scope="col">{t`Search`}</th>
            <th scope="col">{t`Moves found`}</th>
            <th scope="col">{t`Cost`}</th>
            <th scope="col">{t`Positions expanded`}</th>
            <th scope="col">{t`Largest frontier`}</th>
            <th scope="col">{t`Optimal`}</th>
          </tr>
        </thead>
        <tbody>
          {METHODS.map((method) => (
            <Row key={method} {...props} {...{ method, leastCost }} />
          ))}
        </tbody>
      </table>
      {!props.hidesPar && <Caution traces={props.traces} leastCost={leastCost} />}
    </div>
  );
}

export const Comparison = memo(Table);
