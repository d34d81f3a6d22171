import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { Button } from '../../controls/Button';
import { dialectFor } from '../../kinds/dialects';
import { quoted } from '../../locales/format';
import { perGame } from '../../parts/perGame';
import { useGame, useSession } from '../../parts/useGame';
import { atLine, describeListProblem, describeNaming, describeSkipped } from '../../reader/describe';
import { Findings } from './Findings';
import { ListFile } from './ListFile';
import { MarkedList } from './MarkedList';
import { transcriptOf, useTranscript } from './useTranscript';
import styles from './Check.module.css';

/** Kept while the dialog is closed, so that a list can be mended after its review. */
const listOf = perGame(() => createStore(() => ''));

export default function Check(): ReactNode {
  const { dispatch } = useGame();
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const list = listOf(useGame());
  const text = useStore(list);
  const [fileProblem, setFileProblem] = useState<string>();
  const [chosen, setChosen] = useState(0);
  const read = useTranscript(puzzle, text);

  const transcript = /\S/.test(text) && !fileProblem ? read : undefined;
  const [first, rival] = transcript?.readings ?? [];
  const error = first?.error;
  const isLegal = transcript !== undefined && !error;
  const canPlay = isLegal && !transcript.saysImpossible;
  const naming = first && !rival && describeNaming(puzzle, first);

  function change(value: string): void {
    list.setState(value, true);
    setFileProblem(undefined);
    setChosen(0);
  }

  return (
    <div className={styles.check}>
      <p className={`aside ${styles.puzzle}`}>{t`The puzzle to check is ${{ puzzle: puzzle.notation }}.`}</p>
      <MarkedList
        {...{ text, transcript, chosen }}
        example={dialectFor(puzzle.kind).example().join('\n')}
        problem={fileProblem ?? (error && atLine(error.line, describeListProblem(puzzle, error)))}
        onChange={change}
      />
      <div className={styles.findings} aria-live="polite">
        {!text && !fileProblem && (
          <p className="aside">{t`Paste what your program printed, or drop its file here. Moves, positions or both will do.`}</p>
        )}
        {!read && <progress aria-label={t`Reading the list`} />}
        {isLegal && <Findings {...{ puzzle, transcript, chosen }} onChoose={setChosen} />}
        {transcript && (naming || transcript.skipped > 0) && (
          <p className="aside">
            {naming && t`Read with ${naming}.`}{' '}
            {transcript.skipped > 0 && describeSkipped(transcript.skipped)}
          </p>
        )}
      </div>
      <div className="buttons">
        <Button
          look="primary"
          aria-disabled={!canPlay}
          onClick={() =>
            canPlay && dispatch({ is: 'paste', history: transcriptOf(puzzle, text).readings[chosen].history })
          }
        >
          {t`Play and review`}
        </Button>
        <ListFile
          onRead={(name, result) =>
            result.ok
              ? change(result.value)
              : setFileProblem(
                  t`${{ file: quoted(name) }} was not read. ${{ cause: describeListProblem(puzzle, result.error) }}`,
                )
          }
        />
      </div>
      {canPlay && <p className="aside">{t`Undo brings your own game back.`}</p>}
    </div>
  );
}
