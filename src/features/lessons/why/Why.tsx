import { useCallback, type ReactNode } from 'react';
import { viewFor } from '../../../kinds/views';
import { Searching } from '../../../parts/solver/Searching';
import { useAnswer } from '../../../parts/solver/useTask';
import { useGame, useSession } from '../../../parts/useGame';
import { BilliardTable } from './BilliardTable';

export default function Why(): ReactNode {
  const { classroom } = useGame();
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const colours = useSession(({ setup }) => setup.options?.colours);
  const search = useAnswer(puzzle);
  // The sliders can lead a pupil to another puzzle of their assignment.
  const onShow = useCallback(
    (shown: string) => {
      if (shown !== puzzle.notation) classroom.noteParsShown([shown]);
    },
    [classroom, puzzle],
  );
  const Picture = viewFor(puzzle.kind).Why;
  return (
    Picture && (
      <Picture
        {...{ puzzle, colours, onShow }}
        answer={search.value}
        searching={<Searching watched={search} />}
        Table={BilliardTable}
      />
    )
  );
}
