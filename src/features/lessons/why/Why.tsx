import { useCallback, type ReactNode } from 'react';
import { viewFor } from '../../../kinds/views';
import { useAnswer } from '../../../parts/solver/useTask';
import { useGame, useSession } from '../../../parts/useGame';
import { BilliardTable } from './BilliardTable';

export default function Why(): ReactNode {
  const { classroom } = useGame();
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const answer = useAnswer(puzzle).value;
  // The sliders can lead a pupil to another puzzle of their assignment.
  const onShow = useCallback(
    (shown: string) => {
      if (shown !== puzzle.notation) classroom.noteParsShown([shown]);
    },
    [classroom, puzzle],
  );
  const { why } = viewFor(puzzle.kind);
  return why && <why.Picture {...{ puzzle, answer, onShow }} Table={BilliardTable} />;
}
