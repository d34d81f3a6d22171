import { useGame } from '../../../parts/useGame';
import { useStore } from 'zustand';
import type { Game } from '../../../game/createGame';
import { t } from '@lingui/core/macro';
import { X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Unread } from '../../../marking/collect';
import { LONGEST_INPUT, noHandIn, noHandInFile, type Source } from '../../../marking/links';
import { hasNoHandIns, type Marked } from '../../../marking/marking';
import { aboutTrust } from '../../../marking/marks';
import { Button } from '../../../controls/Button';
import { Problem, TextField } from '../../../controls/fields';
import { FilePicker } from '../../../controls/FilePicker';
import { numeral, quoted } from '../../../locales/format';
import { decodeText } from '../../../reader/encoding';
import { solverFailed } from '../../../parts/sentences';
import { Paper } from '../worksheet/Paper';
import { ClassMarks } from './ClassMarks';
import { changeHandIns, markingOf, resumeMarking } from './handIns';
import { UnreadRow } from './MarksTable';
import classroomStyles from '../classroom.module.css';
import styles from './marks.module.css';

/** Gives what went wrong with any of them. */
async function addFiles(game: Game, files: readonly File[]): Promise<string[]> {
  const sources: Source[] = [];
  const problems: string[] = [];
  for (const file of files) {
    const name = quoted(file.name);
    // A dropped folder has no bytes to give, and a workbook or a document is a zip file.
    const text = file.size > LONGEST_INPUT ? undefined : await decodeText(file).catch(() => undefined);
    if (text !== undefined && !text.startsWith('PK\x03\x04')) sources.push({ file: file.name, text });
    else
      problems.push(
        t`${name} cannot be read. Use a text or CSV file of up to ${{ most: LONGEST_INPUT / 1e6 }} MB.`,
      );
  }
  void changeHandIns(game, { files: [...markingOf(game).getState().handIns.files, ...sources] });
  return problems;
}

function NotMarked({ unread }: { readonly unread: readonly Unread[] }): ReactNode {
  return (
    <section className={styles.marks}>
      <div className={classroomStyles.heading}>
        <h3>{t`Not marked`}</h3>
      </div>
      <table className={styles.table} aria-label={t`Not marked`}>
        <tbody>
          {unread.map((each, index) => (
            <UnreadRow key={index} unread={each} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Tables({
  classes,
  unread,
  filesWithoutHandIn,
  isOnPaper,
}: Marked & { readonly isOnPaper?: boolean }): ReactNode {
  return (
    <>
      <Problem>{filesWithoutHandIn.map(noHandInFile).join(' ')}</Problem>
      {unread.length > 0 && <NotMarked unread={unread} />}
      {classes.map((marked, index) => (
        <ClassMarks key={index} number={index + 1} unplaced={unread} {...{ marked, isOnPaper }} />
      ))}
      <p className="aside">{aboutTrust()}</p>
    </>
  );
}

/** Laid out only for the time of printing, as there may be thousands of cells. */
function PrintedMarks(marking: Marked): ReactNode {
  const [isPrinting, setIsPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['beforeprint', 'afterprint'])
      addEventListener(type, () => flushSync(() => setIsPrinting(type === 'beforeprint')), {
        signal: listening.signal,
      });
    return () => listening.abort();
  }, []);
  return <Paper of="marks">{isPrinting && <Tables {...marking} isOnPaper />}</Paper>;
}

export default function Mark(): ReactNode {
  const game = useGame();
  const { handIns, marking, isKept } = useStore(markingOf(game));
  const { text, files } = handIns;
  const [problems, setProblems] = useState<string[]>([]);
  useEffect(() => resumeMarking(game), [game]);
  const isEmpty = marking?.status === 'done' && hasNoHandIns(marking);
  return (
    <>
      <TextField
        label={t`Hand-ins`}
        rows={files.length > 0 && !text ? 1 : 3}
        placeholder={t`Paste emails, a chat or a form’s export, with the pupils’ links anywhere in it. Or drop the files here.`}
        value={text}
        problem={isEmpty ? noHandIn() : marking?.status === 'failed' ? solverFailed() : undefined}
        onChange={(typed) => void changeHandIns(game, { text: typed })}
      />
      <div className="buttons">
        <FilePicker
          label={t`Choose files`}
          dropHint={t`Drop the files to mark them`}
          isMultiple
          onFiles={(chosen) => void addFiles(game, chosen).then(setProblems)}
        />
        {files.length > 0 && (
          <Button
            look="quiet"
            icon={X}
            onClick={() => void changeHandIns(game, { files: [] })}
          >{t`Remove the files (${{ count: numeral(files.length) }})`}</Button>
        )}
        <Problem>{problems.join(' ')}</Problem>
      </div>
      {marking?.status === 'working' && (
        <label className={styles.marking}>
          {t`Marking. Links found: ${{ count: numeral(marking.found) }}`}
          <progress value={marking.done || undefined} max={marking.found || 1} />
        </label>
      )}
      {marking?.status === 'done' && !isEmpty && (
        <>
          <Problem>
            {isKept
              ? undefined
              : t`This browser cannot keep these hand-ins through a reload. Download the CSV to keep the marks.`}
          </Problem>
          <Tables {...marking} />
          <PrintedMarks {...marking} />
        </>
      )}
    </>
  );
}
