import { t } from '@lingui/core/macro';
import { Route } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Button } from '../../../controls/Button';
import { Listing } from '../../../controls/Listing';
import type { Puzzle } from '../../../core/puzzle';
import { hasMap, measureOf } from '../../../kinds';
import { textOf } from '../../../kinds/text';
import { inOneLine, numeral } from '../../../locales/format';
import { useTask } from '../../../parts/solver/useTask';
import { useGame, useIsParShown, useSession } from '../../../parts/useGame';
import { CensusChart } from './CensusChart';
import { CostAndExamples, Methods, Point } from './Choices';
import { Comparison } from './Comparison';
import { EXAMPLES } from './examples';
import { describeEvent, describeEnding, describeMethod, linesOf, moveTo } from './explanations';
import { LitMap } from './LitMap';
import { Notes } from './Notes';
import { Frontier, PositionName, Score, Tries, Visited, type StepProps } from './StepLists';
import { isSearchPlaying, showSearch, useSearchPlace } from './stepping';
import { tracesOf } from './traces';
import { Transport } from './Transport';
import { Tree } from './Tree';
import lessonStyles from '../lesson.module.css';
import styles from './search.module.css';

/** A sentence about the position with this name. */
function Sentence({ sentence, name }: { readonly sentence: string; readonly name: string }): ReactNode {
  const at = sentence.lastIndexOf(name);
  if (at < 0) return sentence;
  return (
    <>
      {sentence.slice(0, at)}
      <PositionName name={name} />
      {sentence.slice(at + name.length)}
    </>
  );
}

function Story({ puzzle, trace, step, index }: StepProps & { readonly index: number }): ReactNode {
  const game = useGame();
  const { replayed } = useSearchPlace();
  const isPlaying = useSession(isSearchPlaying);
  const { steps, way } = trace;
  const isLast = index === steps.length - 1;
  const sentence = replayed
    ? t`Move ${{ number: numeral(replayed) }} of ${{ moves: numeral(way.length - 1) }}: ${{ move: moveTo(puzzle, way[replayed]) }}.`
    : inOneLine(describeEvent(puzzle, trace, step), isLast && describeEnding(trace));
  return (
    <div className={styles.story}>
      <p aria-live={isPlaying ? 'off' : 'polite'}>
        <Sentence sentence={sentence} name={textOf(puzzle).shortPosition(step.node.position)} />
        {step.is === 'take' && !replayed && <Score trace={trace} node={step.node} />}{' '}
        <small>{t`Step ${{ step: numeral(index) }} of ${{ steps: numeral(steps.length - 1) }}`}</small>
      </p>
      {isLast && way.length > 1 && (
        <Button
          icon={Route}
          onClick={() => showSearch(game, trace, { replayed: 0 }, true)}
        >{t`Replay the way`}</Button>
      )}
    </div>
  );
}

function Algorithm({ puzzle, trace, step }: StepProps): ReactNode {
  const lines = linesOf(trace.method);
  const isAtGoal = step.is === 'trace' || (step.is === 'take' && puzzle.isSolved(step.node.position));
  const current = lines.findIndex(([kind]) => kind === (isAtGoal ? 'goal' : step.is));
  return (
    <div className={styles.algorithm}>
      <h3>{t`Algorithm`}</h3>
      <Listing label={t`Algorithm`} lines={lines.map(([, text]) => text)} current={current} />
      <p className={styles.method}>{describeMethod(trace)}</p>
    </div>
  );
}

/** Open from the first where there is no map to show the puzzle's shape. */
function Distances({ puzzle, hidesPar }: { readonly puzzle: Puzzle; readonly hidesPar: boolean }): ReactNode {
  const [isOpen, setIsOpen] = useState(!hasMap(puzzle));
  return (
    <details
      className={styles.census}
      open={isOpen}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
    >
      <summary>{t`Positions by distance`}</summary>
      {isOpen && <CensusChart puzzle={puzzle} hidesPar={hidesPar} />}
    </details>
  );
}

export default function SearchLesson(): ReactNode {
  const game = useGame();
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const { method, cost, step, hasBeenStepped } = useSearchPlace();
  const hidesPar = !useIsParShown() && !hasBeenStepped;
  const traces = useMemo(() => tracesOf(puzzle, measureOf(puzzle, cost)), [puzzle, cost]);
  const trace = useTask(traces[method]).value;
  // A link may name a step, even one past the end. It goes on the board once the search has been recorded.
  const index = trace ? Math.min(step, trace.steps.length - 1) : 0;
  useEffect(() => {
    if (trace && step > 0 && !hasBeenStepped) showSearch(game, trace, {});
  }, [game, trace, step, hasBeenStepped]);

  const shown = trace && { puzzle, trace, step: trace.steps[index] };
  const example = EXAMPLES.find((each) => each.notation === puzzle.notation && each.cost === cost);
  const isLinked = useSession(({ setup }) => setup.options?.search === example?.method);
  return (
    <div className={`${lessonStyles.lesson} ${styles.search}`} data-part="lesson">
      {example && isLinked && <Point example={example} traces={traces} />}
      <Methods chosen={method} />
      {trace ? <Transport trace={trace} step={index} /> : <progress aria-label={t`Searching`} />}
      <CostAndExamples puzzle={puzzle} cost={cost} />
      <div className={styles.column}>
        {shown && (
          <>
            <Story {...shown} index={index} />
            <Algorithm {...shown} />
            <Frontier {...shown} />
            <Tries {...shown} />
            <Visited {...shown} />
            <Notes puzzle={puzzle} trace={shown.trace} index={index} />
          </>
        )}
      </div>
      <div className={`${styles.column} ${styles.pictures}`}>
        {shown && <Tree {...shown} />}
        <Comparison puzzle={puzzle} traces={traces} chosen={method} hidesPar={hidesPar} />
        {shown && hasMap(puzzle) && <LitMap {...shown} />}
        <Distances puzzle={puzzle} hidesPar={hidesPar} />
      </div>
    </div>
  );
}
