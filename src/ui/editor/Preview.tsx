import type { ReactNode } from 'react';
import { Boundary } from '../../controls/Boundary';
import { numeral } from '../../core/words';
import { kindNamed, type AnyPuzzle } from '../../puzzles/kinds';
import { viewFor } from '../../puzzles/views';
import { useSettings } from '../../store/settings';
import { Searching } from '../solver/Searching';
import { useAnswer } from '../solver/useTask';

export function Preview({ puzzle }: { readonly puzzle: AnyPuzzle }): ReactNode {
  const unit = useSettings((settings) => settings.unit);
  const search = useAnswer(puzzle);
  const answer = search.value;
  const { Picture } = viewFor(puzzle.kind);
  return (
    <>
      <div className="editor-picture">
        <Boundary>
          <Picture puzzle={puzzle} position={puzzle.start} />
        </Boundary>
      </div>
      <div className="editor-verdict">
        <h3>{kindNamed(puzzle.kind).describeGoal(puzzle, unit)}</h3>
        <p aria-live="polite">
          {answer?.status === 'solved' ? (
            <b>Par {numeral(answer.solution.length)}</b>
          ) : (
            answer && `${answer.status === 'impossible' ? 'No solution. ' : ''}${answer.reason}`
          )}
        </p>
        <Searching watched={search} />
      </div>
    </>
  );
}
