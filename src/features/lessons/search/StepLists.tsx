import { t } from '@lingui/core/macro';
import { ArrowRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Puzzle } from '../../../core/puzzle';
import { frontierAt, triesAt, type Trace, type TraceStep, type TreeNode } from '../../../core/trace';
import { textOf } from '../../../kinds/text';
import { numeral } from '../../../locales/format';
import { describeMore, moveTo, nameOfResult, scoreOf } from './explanations';
import { visitedAt } from './traceText';
import styles from './search.module.css';

export interface StepProps {
  readonly puzzle: Puzzle;
  readonly trace: Trace;
  readonly step: TraceStep;
}

/** A tree may hold one position twice, reached in different ways. */
export const idOf = ({ id, depth, cost }: TreeNode): string => `${id} ${depth} ${cost}`;

/** Fewer of long names, so that a list does not push all else out of sight. */
function mostShown(puzzle: Puzzle, extraLetters = 0): number {
  const letters = textOf(puzzle).shortPosition(puzzle.start).length + extraLetters;
  return Math.max(4, Math.floor(220 / (letters + 3)));
}

/** A position's name stays on one line where it fits on one, and otherwise breaks after a comma. */
export function PositionName({ name }: { readonly name: string }): ReactNode {
  return (
    <span className={styles.position}>
      {[...name.matchAll(/[^,]+,?/g)].map(({ 0: part, index }) => (
        <Fragment key={index}>
          {part}
          <wbr />
        </Fragment>
      ))}
    </span>
  );
}

export function Score({ trace, node }: { readonly trace: Trace; readonly node: TreeNode }): ReactNode {
  const score = scoreOf(trace.method, node);
  return (
    score && (
      <>
        {' '}
        <span className={styles.score}>
          {score.sum}
          <b>{score.rank}</b>
        </span>
      </>
    )
  );
}

export function Tries({ puzzle, trace, step }: StepProps): ReactNode {
  const tries = triesAt(trace, step);
  return (
    <div className={styles.tries}>
      {tries.length > 0 && (
        <ol aria-label={t`Moves tried`}>
          {tries.map(({ child, result }) => (
            <li key={child.move} data-result={result}>
              <span>
                {moveTo(puzzle, child)} <ArrowRight aria-hidden size="1em" />{' '}
                <b>
                  <PositionName name={textOf(puzzle).shortPosition(child.position)} />
                </b>
              </span>{' '}
              <small>{nameOfResult(trace, result)}</small>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

export function Frontier({ puzzle, trace, step }: StepProps): ReactNode {
  const waiting = frontierAt(trace, step);
  const frontier = waiting.slice(0, mostShown(puzzle, scoreOf(trace.method, step.node)?.sum.length));
  return (
    <div className={`${styles.list} ${styles.frontier}`}>
      <h3>
        {t`Frontier`} <small>{t`${{ count: numeral(waiting.length) }} waiting, next first`}</small>
      </h3>
      <ol aria-label={t`Frontier`}>
        {frontier.map((node) => (
          <li
            key={idOf(node)}
            className={`${styles.waiting} ${step.is === 'expand' && step.added.includes(node) ? styles.added : ''}`}
          >
            <PositionName name={textOf(puzzle).shortPosition(node.position)} />
            <Score trace={trace} node={node} />
          </li>
        ))}
        {waiting.length > frontier.length && <li>{describeMore(waiting.length - frontier.length)}</li>}
      </ol>
    </div>
  );
}

export function Visited({ puzzle, step }: StepProps): ReactNode {
  const { nodes, earlier } = visitedAt(step, mostShown(puzzle));
  return (
    <div className={`${styles.list} ${styles.visited}`}>
      <h3>
        {t`Visited`} <small>{t`${{ count: numeral(step.visitedCount) }} taken, in order`}</small>
      </h3>
      <ol aria-label={t`Visited`}>
        {earlier > 0 && <li>{describeMore(earlier)}</li>}
        {nodes.map((node) => (
          <li key={idOf(node)} className={node === step.node ? styles.front : styles.reached}>
            <PositionName name={textOf(puzzle).shortPosition(node.position)} />
          </li>
        ))}
      </ol>
    </div>
  );
}
