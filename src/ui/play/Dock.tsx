import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { isTimeUp, isWon, useSession, type Session } from '../../store/session';
import { Hint } from '../hint/Hint';
import { Replay } from '../replay/Replay';
import { Moves } from './Moves';
import { TimeUp, Win } from './Outcome';

const CONTENTS = { replay: Replay, hint: Hint, win: Win, timeUp: TimeUp, moves: Moves };

function contentOf(session: Session): keyof typeof CONTENTS {
  if (session.replay) return 'replay';
  if (session.hint) return 'hint';
  if (isWon(session)) return 'win';
  return isTimeUp(session) ? 'timeUp' : 'moves';
}

/** The strip under the board, which shows one thing at a time. */
export function Dock(): ReactNode {
  const content = useSession(contentOf);
  const Content = CONTENTS[content];
  const firstTapped = useRef(content);
  const isFilled = useSession(({ replay }) => !replay || replay.solution !== undefined);
  const dock = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A tall board on a short screen would leave what has just opened out of sight.
    if (content !== 'moves' && isFilled) dock.current?.scrollIntoView({ block: 'nearest' });
  }, [content, isFilled]);

  // The second half of a double tap must not press whatever the first half brought into its place.
  function guard(event: MouseEvent): void {
    if (event.detail <= 1) firstTapped.current = content;
    else if (firstTapped.current !== content) event.stopPropagation();
  }

  return (
    <div ref={dock} className="dock" onClickCapture={guard}>
      <Content />
    </div>
  );
}
