import { plural, t } from '@lingui/core/macro';
import { Play, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import type { Puzzle } from '../../core/puzzle';
import type { Game } from '../../game/createGame';
import { isWon } from '../../game/session/board';
import { describeUnsolved } from '../../kinds/text';
import { levelWith, setupOf } from '../../levels/path';
import { PuzzlePicture } from '../../parts/PuzzlePicture';
import { Searching } from '../../parts/solver/Searching';
import { useAnswer } from '../../parts/solver/useTask';
import { useAnswerKey } from '../../parts/useAnswerKey';
import { useGame } from '../../parts/useGame';
import { Steps } from './Steps';
import styles from './JugSolver.module.css';

/** A level opens as itself, with its clock. */
function open(game: Game, puzzle: Puzzle): Promise<void> {
  const level = levelWith(puzzle.notation);
  return game.visit(level ? setupOf(level) : { puzzle });
}

async function play(game: Game, puzzle: Puzzle): Promise<void> {
  await open(game, puzzle);
  if (isWon(game.getState().session)) game.dispatch({ is: 'restart' });
}

async function explain(game: Game, puzzle: Puzzle): Promise<void> {
  await open(game, puzzle);
  game.dispatch({ is: 'open-panel', panel: 'why' });
}

interface Props {
  readonly puzzle: Puzzle;
  /** The same jugs the other way round, which the answer gives away too. */
  readonly swapped: Puzzle;
}

export function Answer({ puzzle, swapped }: Props): ReactNode {
  const game = useGame();
  const search = useAnswer(puzzle);
  const answer = search.value;
  const solution = answer?.status === 'solved' ? answer.solution : undefined;
  useAnswerKey(answer && puzzle.notation);
  useAnswerKey(answer && swapped.notation);

  return (
    <>
      <div className={styles.verdict} data-part="answer">
        <div className={styles.picture}>
          <PuzzlePicture puzzle={puzzle} position={solution?.positionAfter(solution.length)} />
        </div>
        <h2 aria-live="polite">
          {solution
            ? plural(Number(solution.length), {
                0: 'This is solved already.',
                one: 'It can be done, in # move.',
                other: 'It can be done, in # moves.',
              })
            : answer?.status === 'impossible' && t`It cannot be done.`}
        </h2>
        <div className={`buttons ${styles.actions}`}>
          <Button look="primary" icon={Play} onClick={() => void play(game, puzzle)}>{t`Play`}</Button>
          <Button icon={Sparkles} onClick={() => void explain(game, puzzle)}>{t`Why?`}</Button>
        </div>
      </div>
      <div className={styles.working} data-part="answer">
        <Searching watched={search} />
        {solution && solution.length > 0n && <Steps puzzle={puzzle} solution={solution} />}
        {answer && answer.status !== 'solved' && (
          <p className={styles.reason}>{describeUnsolved(puzzle, answer)}</p>
        )}
      </div>
    </>
  );
}
