import { t } from '@lingui/core/macro';
import { X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { Button } from '../../../controls/Button';
import { Choice, Problem, TextField } from '../../../controls/fields';
import { FilePicker } from '../../../controls/FilePicker';
import { numeral } from '../../../locales/format';
import { aboutTrust, noHandIn, noHandInFile } from '../../../marking/describe';
import { hasNoHandIns, type Marked } from '../../../marking/marking';
import { solverFailed } from '../../../parts/sentences';
import { useGame } from '../../../parts/useGame';
import { Paper } from '../worksheet/Paper';
import { ClassMarks } from './ClassMarks';
import { handInsOf } from './handIns';
import { NotMarked } from './NotMarked';
import styles from './marks.module.css';

function Tables({
  classes,
  unread,
  filesWithoutHandIn,
  isOnPaper,
}: Marked & { readonly isOnPaper?: boolean }): ReactNode {
  return (
    <>
      {filesWithoutHandIn.length > 0 && <Problem>{filesWithoutHandIn.map(noHandInFile).join(' ')}</Problem>}
      {unread.length > 0 && <NotMarked unread={unread} />}
      {classes.map((marked, index) => (
        <ClassMarks key={index} number={index + 1} marked={marked} unread={unread} isOnPaper={isOnPaper} />
      ))}
      {classes.length > 0 && <p className="aside">{aboutTrust()}</p>}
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

function SeparatorChoice(): ReactNode {
  const handIns = handInsOf(useGame());
  return (
    <div className={styles.separator}>
      <Choice
        label={t`The CSV’s separator`}
        value={useStore(handIns, ({ separator }) => separator)}
        options={[
          [',', t`Commas`],
          [';', t`Semicolons`],
        ]}
        onChange={(separator) => handIns.setState({ separator })}
      />
      <p className="aside">{t`If your spreadsheet shows only one column, choose the other separator.`}</p>
    </div>
  );
}

export default function Mark(): ReactNode {
  const handIns = handInsOf(useGame());
  const { text, files, marking, isTextKept, areFilesKept } = useStore(handIns);
  useEffect(() => void handIns.resume(), [handIns]);
  const isEmpty = marking?.status === 'done' && hasNoHandIns(marking);
  return (
    <>
      <TextField
        label={t`Hand-ins`}
        rows={files.length > 0 && !text ? 1 : 3}
        placeholder={t`Paste emails, a chat or a form’s export, with the pupils’ links anywhere in it. Or drop the files here.`}
        value={text}
        problem={isEmpty ? noHandIn() : marking?.status === 'failed' ? solverFailed() : undefined}
        onChange={handIns.setText}
      />
      <div className="buttons">
        <FilePicker
          label={t`Choose files`}
          dropHint={t`Drop the files to mark them`}
          isMultiple
          onFiles={(chosen) => void handIns.addFiles(chosen)}
        />
        {files.length > 0 && (
          <Button
            look="quiet"
            icon={X}
            onClick={handIns.removeFiles}
          >{t`Remove the files (${{ count: numeral(files.length) }})`}</Button>
        )}
      </div>
      {marking?.status === 'working' && (
        <label className={styles.marking}>
          {t`Marking. Links found: ${{ count: numeral(marking.found) }}`}
          <progress value={marking.done || undefined} max={marking.found || 1} />
        </label>
      )}
      {marking?.status === 'done' && (
        <>
          <Problem>
            {(isTextKept && areFilesKept) || marking.classes.length === 0
              ? undefined
              : t`This browser cannot keep these hand-ins through a reload. Download the CSV to keep the marks.`}
          </Problem>
          <Tables {...marking} />
          {marking.classes.length > 0 && <SeparatorChoice />}
          <PrintedMarks {...marking} />
        </>
      )}
    </>
  );
}
