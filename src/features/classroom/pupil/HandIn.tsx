import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { TextField } from '../../../controls/fields';
import { solves } from '../../../core/history';
import { LONGEST_NAME, setupAt } from '../../../notation/assignment';
import { describeProblem } from '../../../notation/problems';
import { linkTo } from '../../../parts/linkTo';
import { Offer } from '../../../parts/Offer';
import { useGame, useSession } from '../../../parts/useGame';
import { EarlierPupils, NextPupil } from './NextPupil';
import { useAnswers, usePupil } from './usePupil';

export default function HandIn(): ReactNode {
  const answers = useAnswers();
  const { classroom, clock } = useGame();
  const [madeAt] = useState(() => clock.now());
  const setup = useSession((session) => session.setup);
  const { name: typed = '', id: pupil } = usePupil() ?? {};
  const { assignment, options } = setup;
  if (!assignment) return null;
  const done = answers.filter(
    (answer, index) => answer.saysImpossible || solves(assignment.puzzles[index].puzzle, answer.moves),
  ).length;
  const name = typed.trim();
  const isTooLong = Array.from(name).length > LONGEST_NAME;
  const handedIn = setupAt(
    { ...assignment, handIn: { name, answers, pupil, madeAt } },
    0,
    options && { ...options, beat: undefined },
  );
  return (
    <>
      <p>
        <b>{t`Puzzles answered: ${done} of ${{ all: answers.length }}.`}</b>{' '}
        {done < answers.length && t`You can hand in now, and again later.`}
      </p>
      <TextField
        label={t`Your name`}
        value={typed}
        problem={isTooLong ? describeProblem({ is: 'name-too-long', most: LONGEST_NAME }) : undefined}
        onChange={classroom.setName}
      />
      <p className="aside">{t`The link holds your name, your moves, the time, and where you took help or a clock ran out. Nothing is sent anywhere: give the link to your teacher yourself.`}</p>
      {name && !isTooLong && <Offer title={t`Your link`} text={linkTo(handedIn)} />}
      {name && (
        <div className="buttons">
          <NextPupil />
          <p className="aside">{t`Fresh boards for someone else. Your work stays, under your name.`}</p>
        </div>
      )}
      <EarlierPupils />
    </>
  );
}
