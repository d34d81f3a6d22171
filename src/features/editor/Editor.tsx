import { t } from '@lingui/core/macro';
import { Dices, LifeBuoy, Play } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { Boundary } from '../../controls/Boundary';
import { Button } from '../../controls/Button';
import { Choice, Problem, Stepper, TextField } from '../../controls/fields';
import { DIFFICULTIES, type Difficulty } from '../../core/engine';
import { splitFields, withChanges } from '../../core/fields';
import type { Fields } from '../../core/puzzle';
import { unwrap } from '../../core/result';
import { KINDS } from '../../kinds';
import { viewFor } from '../../kinds/views';
import { LONGEST_CLOCK, readFields, readNotation, writeNotation, type Setup } from '../../notation/notation';
import { describeProblem } from '../../notation/problems';
import { nameOfDifficulty } from '../../parts/endless';
import { describeInForm, problemFinder } from '../../parts/formProblems';
import { perGame } from '../../parts/perGame';
import { solverFailed } from '../../parts/sentences';
import { useGame, useSession } from '../../parts/useGame';
import { Preview } from './Preview';
import fieldStyles from '../../controls/fields.module.css';
import styles from './editor.module.css';

const fieldsOf = (notation: string): Fields => unwrap(splitFields(notation));

const notationOf = ({ puzzle, seconds, history }: Setup): string =>
  writeNotation({ puzzle, seconds, history });

const kindIn = (fields: Fields): string =>
  (KINDS.find(({ name }) => fields[name] !== undefined) ?? KINDS[0]).name;

/** What has been entered for each kind of puzzle, the one on show first. */
type Draft = readonly Fields[];

/** Edits outlive the dialog for as long as the same puzzle stays open, so a slip of Escape loses nothing. */
const draftsOf = perGame(() => new WeakMap<Setup, Draft>());

export default function Editor(): ReactNode {
  const game = useGame();
  const { visit, dispatch } = game;
  const { ask } = game.solver;
  const setup = useSession((session) => session.setup);
  const drafts = draftsOf(game);
  const [draft, setDraft] = useState(() => drafts.get(setup) ?? [fieldsOf(notationOf(setup))]);
  useEffect(() => void drafts.set(setup, draft), [drafts, setup, draft]);
  const [fields] = draft;
  const setFields = (next: Fields): void =>
    setDraft((earlier) => [next, ...earlier.filter((each) => kindIn(each) !== kindIn(next))]);
  const [pasted, setPasted] = useState<{ text: string; problem?: string }>({ text: '' });
  const [surpriseProblem, setSurpriseProblem] = useState<string>();
  const kind = kindIn(fields);
  const view = viewFor(kind);
  const reading = useMemo(() => readFields(fields), [fields]);
  const problemAt = problemFinder(reading);

  // Counts edits, so that a slow answer from the worker cannot overwrite a later one.
  const edits = useRef(0);

  function replace(next: Fields): void {
    edits.current++;
    setFields(next);
    setPasted({ text: '' });
  }

  // Pasted moves belong to the pasted puzzle, so any edit drops them.
  const change = (changed: Fields): void => replace(withChanges(fields, { moves: undefined, ...changed }));

  async function paste(text: string): Promise<void> {
    const edit = ++edits.current;
    const read = readNotation(text);
    setPasted({ text, problem: read.ok || !text.trim() ? undefined : describeProblem(read.error) });
    if (!read.ok) return;
    const notation = read.value.puzzle ? notationOf(read.value) : await ask('daily', { day: read.value.day });
    if (edit !== edits.current) return;
    if (notation) setFields(fieldsOf(notation));
    else setPasted({ text, problem: solverFailed() });
  }

  async function surprise(difficulty: Difficulty): Promise<void> {
    const edit = ++edits.current;
    const notation = await ask('surprise', { kind, difficulty, seed: String(Math.random()) });
    if (edit !== edits.current) return;
    setSurpriseProblem(notation ? undefined : t`No such puzzle turned up. Try again.`);
    if (notation) replace(fieldsOf(notation));
  }

  const canPlay = reading.ok && !pasted.problem;
  function start(event: SyntheticEvent): void {
    event.preventDefault();
    if (canPlay) void visit(reading.value);
  }

  return (
    <form className={styles.editor} onSubmit={start}>
      <Button
        className={styles.stuck}
        icon={LifeBuoy}
        onClick={() => dispatch({ is: 'open-dialog', dialog: 'copier' })}
      >
        {t`I am stuck on a level`}
        <small>{t`Copy its tubes from another game`}</small>
      </Button>
      <TextField
        label={t`Paste a puzzle or a link`}
        placeholder="3 5 4"
        value={pasted.text}
        problem={pasted.problem}
        onChange={(text) => void paste(text)}
      />
      <fieldset className={fieldStyles.field}>
        <legend>{t`Surprise me`}</legend>
        <div className="buttons">
          {DIFFICULTIES.map((difficulty) => (
            <Button
              key={difficulty}
              icon={Dices}
              aria-label={t`Surprise me: ${{ difficulty: nameOfDifficulty(difficulty) }}`}
              onClick={() => void surprise(difficulty)}
            >
              {nameOfDifficulty(difficulty)}
            </Button>
          ))}
        </div>
        <Problem>{surpriseProblem}</Problem>
      </fieldset>
      <div className={styles.fields}>
        <Choice
          label={t`Puzzle`}
          value={kind}
          options={KINDS.map((each) => [each.name, each.title()])}
          onChange={(name) => replace(draft.find((each) => kindIn(each) === name) ?? viewFor(name).sample)}
        />
        <Boundary>
          <view.Editor fields={fields} problemAt={problemAt} onChange={change} />
        </Boundary>
        <div className={fieldStyles.grid}>
          <Stepper
            label={t`Seconds on the clock`}
            placeholder={t`none`}
            value={fields.time ?? ''}
            least={0}
            most={LONGEST_CLOCK}
            step={30}
            problem={problemAt('time')}
            onChange={(time) => change({ time: time && time !== '0' ? time : undefined })}
          />
        </div>
      </div>
      <section className={styles.preview} aria-label={t`Preview`}>
        {reading.ok ? (
          <Preview setup={reading.value} />
        ) : (
          <p className={`aside ${styles.verdict}`}>{describeInForm(reading.error[0])}</p>
        )}
        <Button look="primary" icon={Play} aria-disabled={!canPlay} type="submit">
          {t`Play`}
        </Button>
      </section>
    </form>
  );
}
