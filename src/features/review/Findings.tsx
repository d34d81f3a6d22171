import { t } from '@lingui/core/macro';
import { CircleCheck, CircleHelp, CircleX, Trophy } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { Puzzle } from '../../core/puzzle';
import { lengthOf } from '../../core/solution';
import { Searching } from '../../parts/solver/Searching';
import { useAnswer } from '../../parts/solver/useTask';
import { useParsAsHelp } from '../../parts/useParsAsHelp';
import { describeGivingUp, describeIdleMoves, describeMiscount, describeNaming } from '../../reader/describe';
import { describeEnding } from '../../reader/ending';
import { verdictOf, type Transcript, type Verdict } from '../../reader/reading';
import styles from './Findings.module.css';

const ICONS: Partial<Record<Verdict, ReactNode>> = {
  shortest: <Trophy aria-hidden />,
  longer: <CircleCheck aria-hidden />,
  unsolved: <CircleX aria-hidden />,
};

interface Props {
  readonly puzzle: Puzzle;
  /** With no fault in it. */
  readonly transcript: Transcript;
  readonly chosen: number;
  readonly onChoose: (index: number) => void;
}

/** The verdict on a legal list, or each of its readings with its own. */
export function Findings({ puzzle, transcript, chosen, onChoose }: Props): ReactNode {
  const group = useId();
  const search = useAnswer(puzzle);
  const answer = search.value;
  const par = lengthOf(search.value);
  useParsAsHelp(answer ? [puzzle.notation] : []);
  const { readings, saysImpossible } = transcript;
  const verdict = answer && verdictOf(puzzle, transcript, readings[0], answer);
  const sentence = saysImpossible
    ? answer && describeGivingUp(puzzle, answer)
    : describeEnding(puzzle, readings[0].history, par);
  const idleMoves = describeIdleMoves(readings[chosen]);

  return (
    <>
      {readings.length > 1 ? (
        <fieldset className={styles.readings}>
          <legend>{t`This list can be read in more than one way. Which did you mean?`}</legend>
          {readings.map((reading, index) => (
            <label key={describeNaming(puzzle, reading, true)}>
              <input type="radio" name={group} checked={index === chosen} onChange={() => onChoose(index)} />
              <b>{t`With ${{ naming: describeNaming(puzzle, reading, true) }}`}</b>
              <span>{describeEnding(puzzle, reading.history, par)}</span>
            </label>
          ))}
        </fieldset>
      ) : (
        sentence && (
          <p className={styles.verdict} data-verdict={verdict}>
            {(verdict && ICONS[verdict]) ?? <CircleHelp aria-hidden />}
            <span>
              <b>{sentence}</b> {describeMiscount(transcript, readings[0])}
            </span>
          </p>
        )
      )}
      {idleMoves && <p className="aside">{idleMoves}</p>}
      <Searching watched={search} />
    </>
  );
}
