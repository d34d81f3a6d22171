import { t } from '@lingui/core/macro';
import { TextSearch } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { TextField } from '../../controls/fields';
import { dispatch, useSession } from '../../game/store/session';
import { numeral, quoted } from '../../locales/format';
import { dialectFor, readTranscript } from '../../reader/read';
import { atLine, describeFault, describeNaming, describeSkipped } from '../../reader/words';
import { Findings } from './Findings';
import { ListFile } from './ListFile';
import { useTranscript } from './useTranscript';
import './check.css';

/** Kept while the dialog is closed, so that a list can be mended after its review. */
let draft = '';

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n', line);
  const end = lines.join('\n').length;
  // The box scrolls to the caret as it takes the focus, but not to a selection.
  box.setSelectionRange(end, end);
  box.focus();
  box.setSelectionRange(end - lines[lines.length - 1].length, end);
}

export default function Check(): ReactNode {
  const puzzle = useSession(({ setup }) => setup.puzzle);
  const root = useRef<HTMLDivElement>(null);
  const [text, setText] = useState(draft);
  const [fileProblem, setFileProblem] = useState<string>();
  const [chosen, setChosen] = useState(0);
  const read = useTranscript(puzzle, text);

  const transcript = /\S/.test(text) && !fileProblem ? read : undefined;
  const [first, rival] = transcript?.readings ?? [];
  const fault = first?.fault;
  const isLegal = transcript !== undefined && !fault;
  const canPlay = isLegal && !transcript.saysImpossible;
  const naming = first && !rival && describeNaming(first);

  function change(value: string): void {
    setText((draft = value));
    setFileProblem(undefined);
    setChosen(0);
  }

  function showLine(line: number): void {
    const box = root.current?.querySelector('textarea');
    if (box) selectLine(box, line);
  }

  return (
    <div ref={root} className="check">
      <TextField
        label={t`Your moves from the start, one a line`}
        rows={6}
        value={text}
        placeholder={dialectFor(puzzle.kind).sampleLines.join('\n')}
        problem={fileProblem ?? (fault && atLine(fault.line, describeFault(puzzle, fault)))}
        onChange={change}
      />
      {fault?.line !== undefined && (
        <Button look="quiet" icon={TextSearch} onClick={() => showLine(Number(fault.line))}>
          {t`Go to line ${{ line: numeral(fault.line) }}`}
        </Button>
      )}
      <div className="check-findings" aria-live="polite">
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
            canPlay &&
            dispatch({ is: 'paste', history: readTranscript(puzzle, text).readings[chosen].history })
          }
        >
          {t`Play and review`}
        </Button>
        <ListFile
          onRead={(name, result) =>
            result.ok
              ? change(result.value)
              : setFileProblem(
                  t`${{ file: quoted(name) }} was not read. ${{ cause: describeFault(puzzle, result.fault) }}`,
                )
          }
        />
      </div>
      {canPlay && <p className="aside">{t`Undo brings your own game back.`}</p>}
    </div>
  );
}
