// "I am stuck on a level": the player copies it from another game, and is shown the way through.
import { useUnit } from '../../parts/useUnit';
import { useGame, useProgress } from '../../parts/useGame';
import type { Game } from '../../game/createGame';
import { plural, t } from '@lingui/core/macro';
import { Footprints } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { Boundary } from '../../controls/Boundary';
import { Button } from '../../controls/Button';
import { splitFields } from '../../core/fields';
import type { Fields, Puzzle } from '../../core/puzzle';
import { unwrap } from '../../core/result';
import { describeUnsolved, textOf } from '../../kinds/text';
import { viewFor } from '../../kinds/views';
import { puzzleOf, readFields } from '../../notation/notation';
import { Searching } from '../../parts/solver/Searching';
import { useAnswer, useJob } from '../../parts/solver/useTask';
import { describeInForm, problemFinder } from '../../parts/formProblems';
import styles from './editor.module.css';

/** The steps are the player's own game, and the link names them, so both are there after a reload. */
async function showTheWay({ visit, dispatch, getState }: Game, puzzle: Puzzle): Promise<void> {
  await visit({ puzzle, options: { view: 'steps' } });
  if (getState().session.board.count === 0n) return;
  dispatch({ is: 'restart' });
  dispatch({ is: 'hint', extent: 'steps' });
}

function ShowButton({ onClick }: { readonly onClick?: () => void }): ReactNode {
  return (
    <Button look="primary" icon={Footprints} aria-disabled={!onClick} onClick={onClick}>
      {t`Show me`}
    </Button>
  );
}

interface Props {
  readonly puzzle: Puzzle;
  readonly onChange: (fields: Fields) => void;
}

/** Other games offer an extra tube, so it is worth knowing whether one would help. */
function NearestButton({ puzzle, onChange }: Props): ReactNode {
  const { value } = useJob('nearest', { puzzle: puzzle.notation });
  const unit = useUnit(puzzle);
  return (
    value && (
      <Button onClick={() => onChange(unwrap(splitFields(value)))}>
        {textOf(puzzle).instead?.(puzzleOf(value), unit) ?? t`Try one that can be done`}
      </Button>
    )
  );
}

function Verdict({ puzzle, onChange }: Props): ReactNode {
  const game = useGame();
  const search = useAnswer(puzzle);
  const answer = search.value;
  const moves = answer?.status === 'solved' ? Number(answer.solution.length) : undefined;
  return (
    <>
      <div className={styles.verdict}>
        {moves !== undefined && (
          <h3>
            {plural(moves, {
              0: 'This is solved already.',
              one: 'It can be done, in # move.',
              other: 'It can be done, in # moves.',
            })}
          </h3>
        )}
        {Boolean(moves) && <small>{viewFor(puzzle.kind).copying?.reminder(puzzle)}</small>}
        {answer?.status === 'impossible' && <b>{t`It cannot be done.`} </b>}
        {answer && answer.status !== 'solved' && <small>{describeUnsolved(puzzle, answer)}</small>}
        <Searching watched={search} />
      </div>
      {answer?.status === 'impossible' ? (
        <NearestButton puzzle={puzzle} onChange={onChange} />
      ) : (
        <ShowButton onClick={moves ? () => void showTheWay(game, puzzle) : undefined} />
      )}
    </>
  );
}

export function CopiedLevel({ kind, blank }: { readonly kind: string; readonly blank: Fields }): ReactNode {
  const view = viewFor(kind);
  const { saveCopy } = useGame();
  // It is saved, as a phone may well close the page while its owner looks at the other game.
  const fields = useProgress(({ copies }) => copies.get(kind)?.fields) ?? blank;
  const reading = useMemo(() => readFields(fields), [fields]);
  // The button that led here is gone, and the focus must not go with it.
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => group.current?.focus(), []);

  const change = (changed: Fields): void => saveCopy(kind, { ...fields, ...changed });

  return (
    <div className={`${styles.editor} ${styles.copied}`}>
      <div ref={group} className={styles.fields} tabIndex={-1}>
        <Boundary>
          <view.Editor fields={fields} problemAt={problemFinder(reading)} onChange={change} />
        </Boundary>
      </div>
      <section className={styles.preview} aria-label={t`Preview`} aria-live="polite">
        {reading.ok ? (
          <Verdict puzzle={reading.value.puzzle} onChange={change} />
        ) : (
          <>
            <p className={styles.verdict}>{describeInForm(reading.fault[0])}</p>
            <ShowButton />
          </>
        )}
      </section>
    </div>
  );
}
