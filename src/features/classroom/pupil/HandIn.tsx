import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { TextField } from '../../../controls/fields';
import { solves } from '../../../core/history';
import { answersSoFar } from '../../../game/store/assignment';
import { useAnswersVersion } from '../../../game/store/saves/answers';
import { useSession } from '../../../game/store/session';
import { LONGEST_NAME, setupAt } from '../../../notation/assignment';
import { describeProblem } from '../../../notation/problems';
import { Offer } from '../../../parts/Offer';
import { linkTo } from '../../share/useMyResult';

/** It outlives the dialog, and is never stored: the next pupil may use the same computer. */
const useName = create<string>(() => '');

export default function HandIn(): ReactNode {
  useAnswersVersion();
  const setup = useSession((session) => session.setup);
  const typed = useName();
  const { assignment, options } = setup;
  if (!assignment) return null;
  const answers = answersSoFar(setup, assignment);
  const done = answers.filter(
    (answer, index) => answer.saysImpossible || solves(assignment.puzzles[index].puzzle, answer.moves),
  ).length;
  const name = typed.trim();
  const isTooLong = Array.from(name).length > LONGEST_NAME;
  const handedIn = setupAt(
    { ...assignment, handIn: { name, answers } },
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
        onChange={(text) => useName.setState(text, true)}
      />
      <p className="aside">{t`The link holds your name, your moves and whether you took help. Nothing is sent anywhere: give the link to your teacher yourself.`}</p>
      {name && !isTooLong && <Offer title={t`Your link`} text={linkTo(handedIn)} />}
    </>
  );
}
