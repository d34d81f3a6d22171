import { t } from '@lingui/core/macro';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Puzzle } from '../../core/puzzle';
import type { TreeNode } from '../../core/searchMethods';
import { triesAt, type Trace, type TraceStep } from '../../core/trace';
import { textOf } from '../../kinds/text';
import { numeral } from '../../locales/format';
import { describeCost, describeMore, moveTo, nameOfResult } from './explanations';
import { visitedAt } from './traceText';

export interface StepProps {
  readonly puzzle: Puzzle;
  readonly trace: Trace;
  readonly step: TraceStep;
}

/** Iterative deepening may hold one position twice, at different depths. */
export const idOf = ({ key, depth }: TreeNode): string => `${key} ${depth}`;

/** Fewer of long names, so that a list does not push all else out of sight. */
const mostShown = ({ start }: Puzzle): number => Math.max(10, Math.floor(80 / start.length));

export function Tries({ puzzle, step }: StepProps): ReactNode {
  const tries = triesAt(puzzle, step);
  return (
    <div className="search-tries">
      {tries.length > 0 && (
        <ol aria-label={t`Moves tried`}>
          {tries.map(({ child, result }) => (
            <li key={child.move} className={result}>
              <span>{moveTo(puzzle, child)}</span> <ArrowRight aria-hidden size="1em" />{' '}
              <b>{textOf(puzzle).shortPosition(child.position)}</b> <small>{nameOfResult(result)}</small>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

export function Frontier({ puzzle, trace, step }: StepProps): ReactNode {
  const { frontierSize } = step;
  const frontier = step.frontier.slice(0, mostShown(puzzle));
  return (
    <div className="search-list search-frontier">
      <h3>
        {t`Frontier`} <small>{t`${{ count: numeral(frontierSize) }} waiting, next first`}</small>
      </h3>
      <ol aria-label={t`Frontier`}>
        {frontier.map((node) => (
          <li
            key={idOf(node)}
            className={`waiting ${step.is === 'expand' && step.added.includes(node) ? 'added' : ''}`}
          >
            {textOf(puzzle).shortPosition(node.position)}
            {trace.method === 'astar' && <small> {describeCost(puzzle, node)}</small>}
          </li>
        ))}
        {frontierSize > frontier.length && <li>{describeMore(frontierSize - frontier.length)}</li>}
      </ol>
    </div>
  );
}

export function Visited({ puzzle, step }: StepProps): ReactNode {
  const { nodes, earlier } = visitedAt(step, mostShown(puzzle));
  return (
    <div className="search-list search-visited">
      <h3>
        {t`Visited`} <small>{t`${{ count: numeral(step.visitedCount) }} taken, in order`}</small>
      </h3>
      <ol aria-label={t`Visited`}>
        {earlier > 0 && <li>{describeMore(earlier)}</li>}
        {nodes.map((node) => (
          <li key={idOf(node)} className={node === step.node ? 'front' : 'reached'}>
            {textOf(puzzle).shortPosition(node.position)}
          </li>
        ))}
      </ol>
    </div>
  );
}
