import type { ReactNode } from 'react';
import { StepChip, StepList } from '../../controls/StepList';
import { formatDay } from '../../core/calendar';
import { numeral } from '../../core/words';
import { describeStep } from '../../puzzles/describe';
import { levelWith } from '../../puzzles/levels';
import type { Setup } from '../../puzzles/notation';
import { viewFor } from '../../puzzles/views';
import { goToStep } from '../../store/play';
import { useSession } from '../../store/session';
import { Searching } from '../solver/Searching';
import { useAnswer } from '../solver/useTask';
import { ImportedActions } from './Imported';
import { RefusalOr } from './Refusal';

function Title({ setup: { puzzle, day } }: { readonly setup: Setup }): ReactNode {
  const level = levelWith(puzzle.notation);
  const [name, flavour] = day
    ? ['Daily puzzle', formatDay(day, { dateStyle: 'full' })]
    : [level?.name, level?.flavour];
  return (
    name && (
      <p className="aside level-title">
        <b>{name}</b> {flavour}
      </p>
    )
  );
}

/** The dock while the player is simply playing. */
export function Moves(): ReactNode {
  const setup = useSession((session) => session.setup);
  const history = useSession(({ game }) => game.attempt.history);
  const cursor = useSession(({ game }) => game.attempt.cursor);
  const isImported = useSession(({ game }) => game.attempt.isImported);
  const { puzzle } = setup;
  const view = viewFor(puzzle.kind);
  const par = useAnswer(puzzle);
  const knowsHow = history.some(({ move }) => move && view.isLearned(move));

  return (
    <div className="dock-column centred">
      <Searching watched={par} />
      <div className="dock-line">
        <RefusalOr>
          {par.value && par.value.status !== 'solved' ? (
            <p className="aside">{par.value.reason}</p>
          ) : isImported ? (
            <div className="buttons">
              <ImportedActions />
            </div>
          ) : (
            !knowsHow && <p className="how-to">{view.howTo}</p>
          )}
        </RefusalOr>
      </div>
      {history.length === 1 ? (
        <Title setup={setup} />
      ) : (
        <StepList label="Your moves" direction="row" count={BigInt(history.length)} current={BigInt(cursor)}>
          {(index) => (
            <StepChip
              number={index ? numeral(history[Number(index)].count) : undefined}
              isAhead={index > cursor}
              onClick={() => goToStep(Number(index))}
            >
              {describeStep(puzzle, history, Number(index))}
            </StepChip>
          )}
        </StepList>
      )}
    </div>
  );
}
