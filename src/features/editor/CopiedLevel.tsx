// "I am stuck on a level": the player copies it from another game, and is shown the way through.
import { plural, t } from '@lingui/core/macro';
import { Footprints } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Boundary } from '../../controls/Boundary';
import { Button } from '../../controls/Button';
import { splitFields } from '../../core/fields';
import type { Fields, Puzzle } from '../../core/puzzle';
import { unwrap } from '../../core/result';
import { taskFor } from '../../game/solver/task';
import { visit } from '../../game/store/address';
import { useUnit } from '../../game/store/language';
import { SavedCopy } from '../../game/store/saves/format';
import { makeRoom } from '../../game/store/saves/games';
import { readRecord, writeRecord } from '../../game/store/saves/records';
import { dispatch, useSession } from '../../game/store/session';
import { describeUnsolved, textOf } from '../../kinds/text';
import { viewFor } from '../../kinds/views';
import { puzzleOf, readFields } from '../../notation/notation';
import { Searching } from '../../parts/solver/Searching';
import { useAnswer, useTask } from '../../parts/solver/useTask';
import { describeInForm, problemFinder } from '../../parts/formProblems';
import styles from './editor.module.css';

/** The draft is saved, as a phone may well close the page while its owner looks at the other game. */
const DRAFT_KEY = 'copied/';

/** The steps are the player's own game, and the link names them, so both are there after a reload. */
async function showTheWay(puzzle: Puzzle): Promise<void> {
  await visit({ puzzle, options: { view: 'steps' } });
  if (useSession.getState().board.count === 0n) return;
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
  const { value } = useTask(useMemo(() => taskFor('nearest', { puzzle: puzzle.notation }), [puzzle]));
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
        <ShowButton onClick={moves ? () => void showTheWay(puzzle) : undefined} />
      )}
    </>
  );
}

export function CopiedLevel({ kind, blank }: { readonly kind: string; readonly blank: Fields }): ReactNode {
  const view = viewFor(kind);
  const [fields, setFields] = useState<Fields>(
    () => readRecord(DRAFT_KEY + kind, SavedCopy)?.fields ?? blank,
  );
  const reading = useMemo(() => readFields(fields), [fields]);
  // The button that led here is gone, and the focus must not go with it.
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => group.current?.focus(), []);

  function change(changed: Fields): void {
    const next = { ...fields, ...changed };
    setFields(next);
    writeRecord(DRAFT_KEY + kind, { fields: next });
    makeRoom();
  }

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
