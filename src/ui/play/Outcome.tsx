import { ArrowRight, BadgeCheck, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { StarRow } from '../../controls/StarRow';
import { currentStep } from '../../core/game';
import { starsFor } from '../../core/score';
import { counted, numeral } from '../../core/words';
import { carryOnWithoutClock } from '../../store/clock';
import { openDialog, openPanel } from '../../store/help';
import { startReplay } from '../../store/replay';
import { restartGame } from '../../store/play';
import { useSession } from '../../store/session';
import { Searching } from '../solver/Searching';
import { lengthOf, useAnswer } from '../solver/useTask';
import { WatchButton } from './Moves';
import { playNext } from './next';
import { RefusalOr } from './Refusal';

const reviewButton = <Button onClick={() => openPanel('review')}>Review</Button>;

export function Win(): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const moves = useSession(({ game }) => currentStep(game.attempt).count);
  const isImported = useSession(({ game }) => game.attempt.isImported);
  const isUnaided = useSession((session) => session.wonUnaided);
  const search = useAnswer(puzzle);
  const par = lengthOf(search.value);
  const earnsResult = !isImported && moves > 0n;

  return (
    <section className="dock-column centred outcome" aria-label="Result">
      <h2>
        Solved in {counted(moves, 'move')}
        {par !== undefined && earnsResult && <StarRow stars={starsFor(moves, par)} size={24} />}
      </h2>
      <Searching watched={search} />
      <RefusalOr>
        <p className="aside">
          {par !== undefined &&
            (moves === par
              ? 'That is par: there is no shorter way.'
              : `Par is ${numeral(par)}: you were ${numeral(moves - par)} over.`)}{' '}
          {earnsResult &&
            (isUnaided ? (
              <b className="unaided">
                <BadgeCheck aria-hidden size={16} /> Unaided
              </b>
            ) : (
              'With help.'
            ))}
          {isImported && 'Imported moves.'}
        </p>
      </RefusalOr>
      <div className="buttons">
        {reviewButton}
        {isImported ? (
          <WatchButton />
        ) : (
          <Button icon={Share2} onClick={() => openDialog('share')}>
            Share
          </Button>
        )}
        <Button look="primary" onClick={playNext}>
          Next <ArrowRight aria-hidden size={18} strokeWidth={2.5} />
        </Button>
      </div>
    </section>
  );
}

export function TimeUp(): ReactNode {
  return (
    <section className="dock-column centred outcome" aria-label="Result">
      <h2>Time is up!</h2>
      <RefusalOr />
      <div className="buttons">
        <Button look="primary" onClick={restartGame}>
          Try again
        </Button>
        <Button onClick={carryOnWithoutClock}>Carry on without the clock</Button>
        <Button onClick={() => startReplay()}>Watch the solution</Button>
        {reviewButton}
      </div>
    </section>
  );
}
