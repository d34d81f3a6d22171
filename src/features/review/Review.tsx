import { plural, t } from '@lingui/core/macro';
import { Check, OctagonX, RotateCcw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { StepList } from '../../controls/StepList';
import type { History } from '../../core/history';
import type { Puzzle } from '../../core/puzzle';
import { isMistake, movesWasted, type Grade } from '../../core/review';
import { isGuest } from '../../game/session/session';
import { describeStep, describeUnsolved, textOf } from '../../kinds/text';
import { numeral } from '../../locales/format';
import { announce, withFullStops } from '../../parts/Announcer';
import { Searching } from '../../parts/solver/Searching';
import { useTask } from '../../parts/solver/useTask';
import { useGame, useSession } from '../../parts/useGame';
import { describeEnding } from '../../reader/ending';
import { DistanceChart } from './DistanceChart';
import styles from './Review.module.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly history: History;
  readonly grades: readonly Grade[];
}

function remarkOn({ puzzle, history, grades }: Props, index: number): string {
  const { cost = 0n, isDeadEnd, better, distance, isUngraded } = grades[index];
  if (isUngraded && distance === undefined) return t`Too far to search`;
  if (isUngraded) return t`Not graded. ${{ moves: numeral(distance ?? 0) }} to go`;
  if (!cost && !isDeadEnd)
    return distance === undefined ? t`Not graded` : t`${{ moves: numeral(distance) }} to go`;
  const count = Number(cost);
  if (!better)
    return plural(count, {
      one: 'Cost # move. It was solved already',
      other: 'Cost # moves. It was solved already',
    });
  const move = textOf(puzzle).move(history[index - 1].position, better);
  return isDeadEnd
    ? t`Dead end. Better: ${move}`
    : plural(count, { one: `Cost # move. Better: ${move}`, other: `Cost # moves. Better: ${move}` });
}

function summaryOf(grades: readonly Grade[]): string {
  if (grades[0].distance === undefined && !grades[0].isUngraded)
    return t`No moves wasted: this puzzle has no solution`;
  const count = Number(movesWasted(grades));
  return grades.some(({ isDeadEnd }) => isDeadEnd)
    ? plural(count, {
        0: 'No moves wasted, then a dead end',
        one: '# move wasted, then a dead end',
        other: '# moves wasted, then a dead end',
      })
    : plural(count, { 0: 'No moves wasted', one: '# move wasted', other: '# moves wasted' });
}

function Graded({ chosen, ...props }: Props & { readonly chosen: number }): ReactNode {
  const { puzzle, history, grades } = props;
  const game = useGame();
  const { dispatch } = game;
  const hasGuest = useSession(isGuest);
  const ungraded = grades.slice(1).filter(({ isUngraded }) => isUngraded).length;
  const resumesAt = isMistake(grades[chosen]) ? chosen - 1 : chosen;

  function choose(step: number): void {
    dispatch({ is: 'review-step', step });
    const sentences = [
      describeStep(puzzle, history, step),
      remarkOn(props, step),
      textOf(puzzle).position(history[step].position),
    ];
    announce(game, withFullStops(sentences));
  }

  return (
    <>
      <div className={styles.summary}>
        <h3>{summaryOf(grades)}</h3>
        {!puzzle.isSolved(history[resumesAt].position) && (
          <Button
            icon={RotateCcw}
            onClick={() => dispatch({ is: 'retry', step: resumesAt })}
          >{t`Try again from here`}</Button>
        )}
      </div>
      {ungraded > 0 && (
        <p className="aside">
          {plural(ungraded, {
            one: '# move could not be graded: the search from there is too large.',
            other: '# moves could not be graded: the search from there is too large.',
          })}
        </p>
      )}
      {hasGuest && <p className="aside">{describeEnding(puzzle, history, grades[0].distance)}</p>}
      <DistanceChart grades={grades} chosen={chosen} />
      <StepList
        className={styles.moves}
        label={t`Reviewed moves`}
        direction="column"
        count={BigInt(history.length)}
        current={BigInt(chosen)}
      >
        {(step) => {
          const index = Number(step);
          const grade = grades[index];
          const Icon = grade.isDeadEnd ? OctagonX : grade.cost ? TriangleAlert : Check;
          return (
            <button
              type="button"
              className={`${styles.row} ${isMistake(grade) ? styles.mistake : ''}`}
              onClick={() => choose(index)}
            >
              <small>{index > 0 ? numeral(history[index].count) : ''}</small>{' '}
              <b>{describeStep(puzzle, history, index)}</b>{' '}
              <span>
                <span>{remarkOn(props, index)}</span>
                {(grade.cost !== undefined || grade.isDeadEnd) && (
                  <Icon aria-hidden size={18} strokeWidth={2.5} />
                )}
              </span>
            </button>
          );
        }}
      </StepList>
    </>
  );
}

function Ungraded({ puzzle, history }: Omit<Props, 'grades'>): ReactNode {
  const { reviewOf } = useGame().solver;
  const review = useTask(reviewOf(puzzle, history));
  return review.value?.ok === false ? (
    <p>{describeUnsolved(puzzle, review.value.error)}</p>
  ) : (
    <Searching watched={review} />
  );
}

export default function Review(): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const mode = useSession((session) => session.mode);
  if (mode.is !== 'review') return null;
  const { history, grades, step } = mode;
  return grades ? (
    <Graded {...{ puzzle, history, grades }} chosen={step} />
  ) : (
    <Ungraded {...{ puzzle, history }} />
  );
}
