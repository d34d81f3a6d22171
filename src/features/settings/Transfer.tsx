import { plural, t } from '@lingui/core/macro';
import { Upload } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from '../../controls/Button';
import { Problem } from '../../controls/fields';
import { ok, type Result } from '../../core/result';
import {
  importProgress,
  LARGEST_FILE_MB,
  takeRival,
  type FileProblem,
  type Report,
} from '../../game/store/import';
import type { SavedGame } from '../../game/store/saves/format';
import { useSession } from '../../game/store/session';
import { changeSettings } from '../../game/store/settings';
import { Conflict } from './Conflict';
import { ExportButton } from './ExportButton';
import styles from './Transfer.module.css';

/** The rest come up as these are settled. */
const CONFLICTS_SHOWN = 12;

/** The last import. It is kept outside the dialog, which a change of language builds anew. */
const useImport = create<{ readonly outcome?: Result<Report, FileProblem> }>(() => ({}));

const setReport = (report: Report): void => useImport.setState({ outcome: ok(report) });

function describeFileProblem(problem: FileProblem): string {
  switch (problem) {
    case 'too-large':
      return t`This file is too large: the limit is ${{ limit: LARGEST_FILE_MB }} MB. Nothing was changed.`;
    case 'not-json':
      return t`This file is cut short, or is not the JSON file that Export makes. Nothing was changed.`;
    case 'not-ours':
      return t`This file is not an export from Four Gallons. Nothing was changed.`;
    case 'newer':
      return t`This file is from a newer version of the game. Update, then try again. Nothing was changed.`;
    case 'damaged':
      return t`This file is damaged: its lists of games and results are missing. Nothing was changed.`;
  }
}

function describeReport({ results, games, damaged, unsaved, rivals, settings }: Report): string[] {
  const kept = rivals.length;
  return [
    t`Merged ${plural(results, { one: '# result', other: '# results' })} and ${plural(games, { one: '# unfinished game', other: '# unfinished games' })}.`,
    damaged > 0 &&
      plural(damaged, {
        one: '# record was damaged or breaks the rules, and was left out.',
        other: '# records were damaged or break the rules, and were left out.',
      }),
    unsaved > 0 &&
      plural(unsaved, {
        one: '# record could not be saved, and lasts only until this tab closes.',
        other: '# records could not be saved, and last only until this tab closes.',
      }),
    kept > 0 &&
      plural(kept, {
        one: 'On # puzzle, your own game was kept.',
        other: 'On # puzzles, your own games were kept.',
      }),
    settings && t`Your own settings were kept.`,
  ].filter((line) => typeof line === 'string');
}

function Choices({ report }: { readonly report: Report }): ReactNode {
  const { rivals, settings, games } = report;
  function choose(rival: SavedGame, takesRival: boolean): void {
    if (takesRival) takeRival(rival);
    setReport({
      ...report,
      games: games + Number(takesRival),
      rivals: rivals.filter((each) => each !== rival),
    });
  }
  function takeSettings(): void {
    changeSettings(settings ?? {});
    setReport({ ...report, settings: undefined });
  }
  return (
    <>
      {settings && (
        <div className="buttons">
          <Button onClick={takeSettings}>{t`Use the file’s settings`}</Button>
        </div>
      )}
      {rivals.length > 0 && (
        <ul className={styles.conflicts}>
          {rivals.slice(0, CONFLICTS_SHOWN).map((rival) => (
            <Conflict
              key={`${rival.assignment} ${rival.puzzle}`}
              rival={rival}
              onChoose={(takesRival) => choose(rival, takesRival)}
            />
          ))}
        </ul>
      )}
    </>
  );
}

async function importChosenFile(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  useImport.setState({ outcome: undefined });
  useImport.setState({ outcome: await importProgress(file) });
  input.value = '';
}

const scrollToReport = (report: HTMLElement | null): void => report?.scrollIntoView({ block: 'start' });

export function Transfer(): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const { outcome } = useImport();
  // Choices that are still open wait for the player's return. A report that is only to be read does not.
  useEffect(
    () => () => {
      const last = useImport.getState().outcome;
      const hasChoices = last?.ok && last.value.rivals.length > 0;
      if (!hasChoices && useSession.getState().dialog !== 'settings')
        useImport.setState({ outcome: undefined });
    },
    [],
  );
  return (
    <>
      <p className="aside">{t`Your progress is kept in this browser. Export it to keep a copy, or to take it to another device.`}</p>
      <p className="aside">{t`Safari clears it after seven days without a visit. Added to the Home Screen, the game keeps its progress but starts empty: export here, and import there.`}</p>
      <div className="buttons">
        <ExportButton />
        <Button icon={Upload} onClick={() => picker.current?.click()}>{t`Import`}</Button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ target }) => void importChosenFile(target)}
        />
      </div>
      {outcome && (
        <div ref={scrollToReport} className={styles.report}>
          <div role="alert">
            {outcome.ok ? (
              describeReport(outcome.value).map((line) => <p key={line}>{line}</p>)
            ) : (
              <Problem>{describeFileProblem(outcome.fault)}</Problem>
            )}
          </div>
          {outcome.ok && <Choices report={outcome.value} />}
        </div>
      )}
    </>
  );
}
