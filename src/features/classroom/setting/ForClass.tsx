import { t } from '@lingui/core/macro';
import { ArrowDown, ArrowUp, Pencil, TimerOff, Undo2, X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../../controls/Button';
import { lengthOf } from '../../../core/solution';
import { clockFace } from '../../../locales/format';
import { writeSetPuzzle } from '../../../notation/assignment';
import type { Setup } from '../../../notation/notation';
import { PuzzlePicture } from '../../../parts/PuzzlePicture';
import { useGame, useSession } from '../../../parts/useGame';
import { useParsAsHelp } from '../../../parts/useParsAsHelp';
import { describePar, useHeading } from '../headings';
import { useExercises, type Exercise } from '../worksheet/useExercises';
import { AddPuzzle } from './AddPuzzle';
import { ClassLink } from './ClassLink';
import {
  changeDraft,
  draftOf,
  EMPTY_DRAFT,
  isSameDraft,
  puzzlesOf,
  replacedDraftOf,
  replaceDraft,
  useDraft,
} from './draft';
import classroomStyles from '../classroom.module.css';
import styles from './ForClass.module.css';

function Row({ exercise, all }: { readonly exercise: Exercise; readonly all: readonly string[] }): ReactNode {
  const game = useGame();
  const { number, setup, answer } = exercise;
  const index = number - 1;
  const others = all.toSpliced(index, 1);
  const moveTo = (place: number): void => {
    if (place in all) changeDraft(game, { puzzles: others.toSpliced(place, 0, all[index]) });
  };
  return (
    <li className={classroomStyles.puzzle}>
      <span className={classroomStyles.picture}>
        <PuzzlePicture puzzle={setup.puzzle} />
      </span>
      <span className={classroomStyles.words}>
        <b>
          {useHeading(exercise)} {setup.seconds && `(${clockFace(setup.seconds)})`}
        </b>{' '}
        <small>{describePar(lengthOf(answer), answer?.status === 'impossible')}</small>
      </span>
      <span className={classroomStyles.tools}>
        {setup.seconds && (
          <Button
            look="quiet"
            icon={TimerOff}
            label={t`Take the clock off puzzle ${number}`}
            onClick={() => changeDraft(game, { puzzles: all.with(index, setup.puzzle.notation) })}
          />
        )}
        <Button
          look="quiet"
          icon={ArrowUp}
          label={t`Move puzzle ${number} up`}
          aria-disabled={index === 0}
          onClick={() => moveTo(index - 1)}
        />
        <Button
          look="quiet"
          icon={ArrowDown}
          label={t`Move puzzle ${number} down`}
          aria-disabled={number === all.length}
          onClick={() => moveTo(index + 1)}
        />
        <Button
          look="quiet"
          icon={X}
          label={t`Remove puzzle ${number}`}
          onClick={() => changeDraft(game, { puzzles: others })}
        />
      </span>
    </li>
  );
}

function EditOpen({ setup }: { readonly setup: Setup }): ReactNode {
  const game = useGame();
  const isInDraft = isSameDraft(draftOf(setup), useDraft());
  const isPupil = useSession(({ activity }) => activity.pupil !== undefined);
  if (isInDraft) return null;
  return (
    <div className="buttons">
      <Button
        icon={Pencil}
        onClick={() => replaceDraft(game, draftOf(setup))}
      >{t`Edit the open assignment`}</Button>
      {isPupil && <p className="aside">{t`Counts as help`}</p>}
    </div>
  );
}

export default function ForClass(): ReactNode {
  const game = useGame();
  const setup = useSession((session) => session.setup);
  const isSetWork = useSession(({ activity }) => activity.pupil !== undefined);
  const draft = useDraft();
  const replaced = useStore(replacedDraftOf(game));
  const { puzzles, unit } = draft;
  const setups = useMemo(
    () => puzzlesOf(puzzles).map((each) => ({ ...each, options: { unit } })),
    [puzzles, unit],
  );
  const worksheet = useExercises(setups);
  const notations = setups.map(writeSetPuzzle);
  const isOnBoardSet = setups.some(({ puzzle }) => puzzle.notation === setup.puzzle.notation);
  useParsAsHelp(setups.map(({ puzzle }) => puzzle.notation));
  return (
    <div className={styles.forClass}>
      <section>
        <div className={classroomStyles.heading}>
          <h3>{t`Puzzles`}</h3>
          {replaced ? (
            <Button
              look="quiet"
              icon={Undo2}
              onClick={() => replaceDraft(game, replaced)}
            >{t`Bring back the last draft`}</Button>
          ) : (
            setups.length > 0 && (
              <Button look="quiet" onClick={() => replaceDraft(game, EMPTY_DRAFT)}>{t`Start again`}</Button>
            )
          )}
        </div>
        {(setup.assignment ?? setup.options?.help === 'no') && <EditOpen setup={setup} />}
        {/* Above the list, so that its buttons stay under the finger as the list grows. */}
        <AddPuzzle onBoard={isSetWork || isOnBoardSet ? undefined : writeSetPuzzle(setup)} />
        {setups.length > 0 && (
          <ol className={classroomStyles.list} aria-label={t`In the assignment`}>
            {worksheet.exercises.map((exercise) => (
              <Row key={exercise.setup.puzzle.notation} exercise={exercise} all={notations} />
            ))}
          </ol>
        )}
      </section>
      <ClassLink draft={draft} worksheet={worksheet} />
    </div>
  );
}
