import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import type { Puzzle } from '../../../core/puzzle';
import type { Results } from '../../../game/progress';
import { KINDS } from '../../../kinds';
import { textOf } from '../../../kinds/text';
import { LEVELS, levelWith } from '../../../levels/path';
import { numeral } from '../../../locales/format';
import { readPuzzle } from '../../../notation/notation';
import { PuzzlePicture } from '../../../parts/PuzzlePicture';
import { useProgress } from '../../../parts/useGame';
import { useUnit } from '../../../parts/useUnit';
import { BackToLevels } from '../BackToLevels';
import { starsIn, useCountWon, useWins, type Won } from '../useWins';
import styles from './Statistics.module.css';

const TIMES_SHOWN = 5;
const WAITING = '…';

function Figures({
  figures,
}: {
  readonly figures: readonly (readonly [name: string, figure: string])[];
}): ReactNode {
  return (
    <dl className={styles.figures}>
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt> <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Among the wins whose par is known. */
function shareAtPar(wins: readonly Won[] | undefined): string {
  if (!wins) return WAITING;
  const graded = wins.filter(({ stars }) => stars);
  if (graded.length === 0) return '–';
  const share = graded.filter(({ stars }) => stars === 3).length / graded.length;
  return share.toLocaleString(i18n.locales, { style: 'percent' });
}

function ByKind({
  puzzles,
  wins,
}: {
  readonly puzzles: readonly Puzzle[];
  readonly wins?: readonly Won[];
}): ReactNode {
  return (
    <table className={styles.byKind}>
      <thead>
        <tr>
          <th scope="col">
            <span className="unseen">{t`Puzzle`}</span>
          </th>
          <th scope="col">{t`Puzzles won`}</th>
          <th scope="col">{t`At par`}</th>
        </tr>
      </thead>
      <tbody>
        {KINDS.map((kind) => {
          const own = new Set(
            puzzles.filter((puzzle) => puzzle.kind === kind.name).map(({ notation }) => notation),
          );
          return (
            <tr key={kind.name}>
              <th scope="row">{kind.title()}</th>
              <td>{numeral(own.size)}</td>
              <td>{shareAtPar(wins?.filter(({ notation }) => own.has(notation)))}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function BestTime({ puzzle, ms }: { readonly puzzle: Puzzle; readonly ms: number }): ReactNode {
  const level = levelWith(puzzle.notation);
  const unit = useUnit(puzzle);
  return (
    <li>
      <span>
        <PuzzlePicture puzzle={puzzle} />
      </span>
      {level ? i18n._(level.name) : textOf(puzzle).goal(unit)}{' '}
      <b>
        {(ms / 1000).toLocaleString(i18n.locales, {
          style: 'unit',
          unit: 'second',
          minimumFractionDigits: 1,
          maximumFractionDigits: 1,
        })}
      </b>
    </li>
  );
}

function BestTimes({ puzzles }: { readonly puzzles: readonly Puzzle[] }): ReactNode {
  const results = useProgress((progress) => progress.results);
  const times = puzzles
    .flatMap((puzzle) => {
      const ms = results.get(puzzle.notation)?.fastestMs;
      return ms === undefined ? [] : { puzzle, ms };
    })
    .toSorted((a, b) => a.ms - b.ms)
    .slice(0, TIMES_SHOWN);
  if (times.length === 0)
    return <p className="aside">{t`Beat a clock without help, and your time will be here.`}</p>;
  return (
    <ol className={styles.bestTimes}>
      {times.map((time) => (
        <BestTime key={time.puzzle.notation} {...time} />
      ))}
    </ol>
  );
}

/** A daily's result is also stored under its date. That name is no puzzle's notation, so it is skipped. */
const puzzlesWon = (results: Results): Puzzle[] =>
  [...results.keys()].flatMap((name) => {
    const puzzle = readPuzzle(name);
    return puzzle.ok && puzzle.value.notation === name ? puzzle.value : [];
  });

interface Props {
  readonly dailyFigures: readonly (readonly [name: string, figure: number])[];
  readonly archive: ReactNode;
}

export function Statistics({ dailyFigures, archive }: Props): ReactNode {
  const results = useProgress((progress) => progress.results);
  const puzzles = useMemo(() => puzzlesWon(results), [results]);
  const wins = useWins(puzzles.map(({ notation }) => notation));
  const levelsWon = useCountWon(LEVELS);
  return (
    <>
      <Figures
        figures={[
          [t`Puzzles won`, numeral(puzzles.length)],
          [t`At par`, shareAtPar(wins)],
          [t`Stars`, wins ? numeral(starsIn(wins)) : WAITING],
          [t`Levels`, `${levelsWon}/${LEVELS.length}`],
        ]}
      />
      <ByKind puzzles={puzzles} wins={wins} />
      <section className={styles.part}>
        <h3>{t`Best times`}</h3>
        <BestTimes puzzles={puzzles} />
      </section>
      <section className={styles.part}>
        <h3>{t`Daily puzzle`}</h3>
        <Figures figures={dailyFigures.map(([name, figure]) => [name, numeral(figure)])} />
        {archive}
      </section>
      <BackToLevels />
    </>
  );
}
