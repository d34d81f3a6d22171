import { t } from '@lingui/core/macro';
import { Printer } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../../controls/Button';
import { Switch } from '../../../controls/fields';
import { Searching } from '../../../parts/solver/Searching';
import { useGame } from '../../../parts/useGame';
import { Sheets } from './Sheets';
import type { Exercises } from './useExercises';
import styles from './Worksheet.module.css';

/** A worksheet's pages, and the controls that print them. */
export function PrintSheets({
  title,
  exercises,
  finding,
  solving,
}: Exercises & { readonly title: string }): ReactNode {
  const { noteAnswerKey } = useGame();
  const [hasKey, setHasKey] = useState(true);
  const isReady = exercises.length > 0 && !(hasKey && solving?.state.status === 'working');
  useEffect(() => {
    if (!hasKey) return undefined;
    const noteKey = (): void => noteAnswerKey(exercises.map((each) => each.setup.puzzle.notation));
    addEventListener('beforeprint', noteKey);
    return () => removeEventListener('beforeprint', noteKey);
  }, [noteAnswerKey, hasKey, exercises]);
  return (
    <>
      <Switch label={t`Answer key`} isOn={hasKey} onChange={setHasKey} />
      <div className="buttons">
        <Button look="primary" icon={Printer} aria-disabled={!isReady} onClick={() => isReady && print()}>
          {t`Print`}
        </Button>
        <p className={`aside ${styles.paperSizes}`}>{t`On A4 or Letter, or to a PDF.`}</p>
      </div>
      {finding && <Searching watched={finding} />}
      {solving && <Searching watched={solving} />}
      {exercises.length > 0 && <Sheets title={title} exercises={exercises} hasKey={hasKey} />}
    </>
  );
}
