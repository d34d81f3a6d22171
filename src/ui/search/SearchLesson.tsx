import { t } from '@lingui/core/macro';
import { Route } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { CopyButton } from '../../controls/CopyButton';
import { Listing } from '../../controls/Listing';
import type { Puzzle } from '../../core/puzzle';
import { METHODS, type Trace } from '../../core/trace';
import { useIsParKeptBack } from '../../game/store/results';
import { chooseSearch, isSearchPlaying, searchPlaceOf, showSearch } from '../../game/store/search';
import { useSession } from '../../game/store/session';
import { hasMap } from '../../kinds';
import { textOf } from '../../kinds/text';
import { inOneLine, numeral } from '../../locales/format';
import { useTask } from '../solver/useTask';
import { CensusChart } from './CensusChart';
import { Comparison } from './Comparison';
import {
  describeCost,
  describeDeed,
  describeEnding,
  describeMethod,
  describeOrder,
  linesOf,
  moveTo,
  nameOfMethod,
} from './explanations';
import { LitMap } from './LitMap';
import { Frontier, Tries, Visited, type StepProps } from './StepLists';
import { tracesOf } from './traces';
import { traceText } from './traceText';
import { Transport } from './Transport';
import { Tree } from './Tree';
import '../lesson.css';
import './search.css';

function Story({ puzzle, trace, step }: StepProps): ReactNode {
  const { step: index, replayed } = useSession(searchPlaceOf);
  const isPlaying = useSession(isSearchPlaying);
  const { steps, way, method } = trace;
  const isLast = index === steps.length - 1;
  const sentence = replayed
    ? t`Move ${{ number: numeral(replayed) }} of ${{ moves: numeral(way.length - 1) }}: ${{ move: moveTo(puzzle, way[replayed]) }}.`
    : inOneLine(describeDeed(puzzle, trace, step), isLast && describeEnding(trace));
  return (
    <div className="search-story">
      <p aria-live={isPlaying ? 'off' : 'polite'}>
        {sentence}{' '}
        {method === 'astar' && step.is === 'take' && <small>{describeCost(puzzle, step.node)}</small>}{' '}
        <small>{t`Step ${{ step: numeral(index) }} of ${{ steps: numeral(steps.length - 1) }}`}</small>
      </p>
      {isLast && way.length > 1 && (
        <Button
          icon={Route}
          onClick={() => showSearch(trace, { replayed: 0 }, true)}
        >{t`Replay the way`}</Button>
      )}
    </div>
  );
}

function Algorithm({ puzzle, trace: { method }, step }: StepProps): ReactNode {
  const lines = linesOf(method);
  const isAtGoal = step.is === 'trace' || (step.is === 'take' && puzzle.isSolved(step.node.position));
  const current = lines.findIndex(([kind]) => kind === (isAtGoal ? 'goal' : step.is));
  return (
    <div className="search-algorithm">
      <h3>{t`Algorithm`}</h3>
      <Listing label={t`Algorithm`} lines={lines.map(([, text]) => text)} current={current} />
    </div>
  );
}

/** Open from the first where there is no map to show the puzzle's shape. */
function Distances({ puzzle, hidesPar }: { readonly puzzle: Puzzle; readonly hidesPar: boolean }): ReactNode {
  const [isOpen, setIsOpen] = useState(!hasMap(puzzle));
  return (
    <details
      className="search-census"
      open={isOpen}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
    >
      <summary>{t`Positions by distance`}</summary>
      {isOpen && <CensusChart puzzle={puzzle} hidesPar={hidesPar} />}
    </details>
  );
}

function Copy({ puzzle, trace }: { readonly puzzle: Puzzle; readonly trace: Trace }): ReactNode {
  function text(): string {
    showSearch(trace, { hasBeenStepped: true });
    return traceText(puzzle, trace);
  }
  return (
    <div className="search-copy">
      <p className="aside">{describeMethod(puzzle, trace.method)}</p>
      <p className="aside">
        {inOneLine(
          textOf(puzzle).aboutShortPositions(),
          describeOrder(puzzle),
          t`Stepping or copying counts as help.`,
        )}
      </p>
      <div className="buttons">
        <CopyButton text={text} label={t`Copy the trace`} />
      </div>
    </div>
  );
}

export default function SearchLesson(): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const { method, step, hasBeenStepped } = useSession(searchPlaceOf);
  const hidesPar = useIsParKeptBack(puzzle.notation) && !hasBeenStepped;
  const traces = useMemo(() => tracesOf(puzzle), [puzzle]);
  const trace = useTask(traces[method]).value;
  const shown = trace && { puzzle, trace, step: trace.steps[step] };
  return (
    <div className="lesson search">
      <fieldset className="search-methods" aria-label={t`Way to search`}>
        {METHODS.map((each) => (
          <Button
            key={each}
            aria-pressed={each === method}
            onClick={() => chooseSearch({ method: each, step: 0 })}
          >
            {nameOfMethod(each)}
          </Button>
        ))}
      </fieldset>
      {shown ? <Transport trace={shown.trace} /> : <progress aria-label={t`Searching`} />}
      <div className="search-column">
        {shown && (
          <>
            <Algorithm {...shown} />
            <Story {...shown} />
            <Frontier {...shown} />
            <Tries {...shown} />
            <Visited {...shown} />
            <Copy {...shown} />
          </>
        )}
      </div>
      <div className="search-column">
        {shown && <Tree {...shown} />}
        {shown && hasMap(puzzle) && <LitMap {...shown} />}
        <Comparison traces={traces} chosen={method} hidesPar={hidesPar} />
        <Distances puzzle={puzzle} hidesPar={hidesPar} />
      </div>
    </div>
  );
}
