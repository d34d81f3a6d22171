// The four ways in which a puzzle gets into an assignment.

import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { Check, Dices, Plus } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Boundary } from '../../../controls/Boundary';
import { Button } from '../../../controls/Button';
import { Choice, Problem, TextField } from '../../../controls/fields';
import { DIFFICULTIES, type Difficulty } from '../../../core/engine';
import { withChanges } from '../../../core/fields';
import type { Fields } from '../../../core/puzzle';
import { KINDS } from '../../../kinds';
import { viewFor } from '../../../kinds/views';
import { CHAPTERS, setupOf } from '../../../levels/path';
import { inOneLine } from '../../../locales/format';
import { writeSetPuzzle } from '../../../notation/assignment';
import { readFields, readNotation } from '../../../notation/notation';
import { describeProblem } from '../../../notation/problems';
import { nameOfDifficulty } from '../../../parts/endless';
import { describeInForm, problemFinder } from '../../../parts/formProblems';
import { solverFailed } from '../../../parts/sentences';
import { useGame } from '../../../parts/useGame';
import { ChapterSelect } from '../ChapterSelect';
import { readList } from '../worksheet/list';
import { addToDraft, currentDraft, draftOf, puzzlesOf, replaceDraft, useDraft } from './draft';
import styles from './AddPuzzle.module.css';

/** Some difficulties have few puzzles, so a random one may be in the assignment already. */
const MOST_DRAWS = 8;

interface Props {
  readonly onDone: (problem: string | undefined) => void;
}

function FromLevels({ onDone }: Props): ReactNode {
  const game = useGame();
  const [chapter, setChapter] = useState(0);
  const chosen = puzzlesOf(useDraft().puzzles).map(({ puzzle }) => puzzle.notation);
  return (
    <>
      <ChapterSelect index={chapter} onChange={setChapter} />
      <div className="buttons">
        {CHAPTERS[chapter].levels.map((level) => (
          <Button
            key={level.notation}
            icon={chosen.includes(level.notation) ? Check : Plus}
            onClick={() => onDone(addToDraft(game, [writeSetPuzzle(setupOf(level))]))}
          >
            {i18n._(level.name)}
          </Button>
        ))}
      </div>
    </>
  );
}

const KindChoice = (props: {
  readonly value: string;
  readonly onChange: (kind: string) => void;
}): ReactNode => (
  <Choice label={t`Puzzle`} options={KINDS.map((kind) => [kind.name, kind.title()])} {...props} />
);

function Fresh({ onDone }: Props): ReactNode {
  const game = useGame();
  const [kind, setKind] = useState(KINDS[0].name);
  async function draw(difficulty: Difficulty): Promise<void> {
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const notation = await game.solver.ask('surprise', { kind, difficulty, seed: String(Math.random()) });
      if (!notation) break;
      if (!currentDraft(game).puzzles.includes(notation)) return onDone(addToDraft(game, [notation]));
    }
    onDone(t`No such puzzle turned up. Try again.`);
  }
  return (
    <>
      <KindChoice value={kind} onChange={setKind} />
      <div className="buttons">
        {DIFFICULTIES.map((difficulty) => (
          <Button key={difficulty} icon={Dices} onClick={() => void draw(difficulty)}>
            {nameOfDifficulty(difficulty)}
          </Button>
        ))}
      </div>
    </>
  );
}

function Own({ onDone }: Props): ReactNode {
  const game = useGame();
  const [kind, setKind] = useState(KINDS[0].name);
  const [entered, setEntered] = useState<Readonly<Partial<Record<string, Fields>>>>({});
  const view = viewFor(kind);
  const fields = entered[kind] ?? view.sample;
  const reading = useMemo(() => readFields(fields), [fields]);
  const change = (changed: Fields): void => setEntered({ ...entered, [kind]: withChanges(fields, changed) });
  return (
    <>
      <KindChoice value={kind} onChange={setKind} />
      <Boundary>
        <view.Editor fields={fields} problemAt={problemFinder(reading)} onChange={change} />
      </Boundary>
      <Button
        icon={Plus}
        onClick={() =>
          onDone(
            reading.ok ? addToDraft(game, [writeSetPuzzle(reading.value)]) : describeInForm(reading.error[0]),
          )
        }
      >
        {t`Add`}
      </Button>
    </>
  );
}

function Pasted({ onDone }: Props): ReactNode {
  const game = useGame();
  const [text, setText] = useState('');
  const whole = readNotation(text.trim());
  const assignment =
    whole.ok && whole.value.puzzle && (whole.value.assignment ?? whole.value.options) && whole.value;
  async function add(): Promise<void> {
    const { links, problems } = readList(text);
    if (links.length === 0) return onDone(problems[0] ?? describeProblem({ is: 'nothing' }));
    const notations = await Promise.all(
      links.map(async (link) =>
        link.puzzle ? writeSetPuzzle(link) : game.solver.ask('daily', { day: link.day }),
      ),
    );
    const problem = notations.every((notation) => notation !== undefined)
      ? addToDraft(game, notations)
      : solverFailed();
    if (!problem && problems.length === 0) setText('');
    onDone(problem ?? (problems.length > 0 ? inOneLine(...problems) : undefined));
  }
  return (
    <>
      <TextField
        label={t`Puzzles, one on each line, or an assignment’s link`}
        rows={3}
        placeholder={'jugs=3,5 goal=4\nhanoi=3'}
        value={text}
        onChange={setText}
      />
      <div className="buttons">
        <Button icon={Plus} onClick={() => void add()}>{t`Add`}</Button>
        {assignment && (
          <Button
            look="primary"
            onClick={() => replaceDraft(game, draftOf(assignment))}
          >{t`Edit this assignment`}</Button>
        )}
      </div>
    </>
  );
}

const SOURCES = { levels: FromLevels, fresh: Fresh, own: Own, pasted: Pasted };

export function AddPuzzle({ onBoard }: { readonly onBoard?: string }): ReactNode {
  const game = useGame();
  const [source, setSource] = useState<keyof typeof SOURCES>('levels');
  const [problem, setProblem] = useState<string>();
  const count = useDraft().puzzles.length;
  const Source = SOURCES[source];
  return (
    <div className={styles.add}>
      <Choice
        label={t`Add a puzzle`}
        value={source}
        options={[
          ['levels', t`Levels`],
          ['fresh', t`Fresh`],
          ['own', t`My own`],
          ['pasted', t`Paste`],
        ]}
        onChange={(chosen) => {
          setSource(chosen);
          setProblem(undefined);
        }}
      />
      <Source onDone={setProblem} />
      {onBoard && (
        <Button
          look="quiet"
          icon={Plus}
          onClick={() => setProblem(addToDraft(game, [onBoard]))}
        >{t`The puzzle on the board`}</Button>
      )}
      <Problem className={styles.problem}>{problem}</Problem>
      <p className="aside" aria-live="polite">
        {count > 0
          ? t`Puzzles so far: ${count}`
          : t`Choose puzzles, and get one link for the whole class. Pupils need no account.`}
      </p>
    </div>
  );
}
