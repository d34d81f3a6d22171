import { t } from '@lingui/core/macro';
import { Upload } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { Button } from '../../controls/Button';
import { Problem } from '../../controls/fields';
import { ok, type Result } from '../../core/result';
import type { Game } from '../../game/createGame';
import type { FileProblem } from '../../game/transfer/file';
import { type Report, importProgress, takeTheirs, type Conflict } from '../../game/transfer/import';
import { perGame } from '../../parts/perGame';
import { useGame } from '../../parts/useGame';
import { ConflictChoice } from './ConflictChoice';
import { ExportButton } from './ExportButton';
import { describeFileProblem, describeReport } from './report';
import styles from './Transfer.module.css';

/** The rest come up as these are settled. */
const CONFLICTS_SHOWN = 12;

/** The last import. It is kept outside the dialog, which a change of language builds anew. */
const importOf = perGame(() => createStore((): { readonly outcome?: Result<Report, FileProblem> } => ({})));

function Choices({ report }: { readonly report: Report }): ReactNode {
  const game = useGame();
  const { conflicts, settings, draft, copies, games, drafts, others } = report;
  const settle = (change: Partial<Report>): void =>
    importOf(game).setState({ outcome: ok({ ...report, ...change }) });
  function choose(conflict: Conflict, takesTheirs: boolean): void {
    if (takesTheirs) takeTheirs(game, conflict);
    settle({ games: games + Number(takesTheirs), conflicts: conflicts.filter((each) => each !== conflict) });
  }
  function takeSettings(): void {
    game.changeSettings(settings ?? {});
    settle({ settings: undefined, others: others + 1 });
  }
  function takeDrafts(): void {
    if (draft) game.saveDraft(draft);
    for (const [kind, { fields }] of copies) game.saveCopy(kind, fields);
    settle({
      draft: undefined,
      copies: new Map(),
      drafts: drafts + copies.size + Number(draft !== undefined),
    });
  }
  const hasDrafts = draft !== undefined || copies.size > 0;
  return (
    <>
      {(settings ?? hasDrafts) && (
        <div className="buttons">
          {settings && <Button onClick={takeSettings}>{t`Use the file’s settings`}</Button>}
          {hasDrafts && <Button onClick={takeDrafts}>{t`Use the file’s drafts`}</Button>}
        </div>
      )}
      {conflicts.length > 0 && (
        <ul className={styles.conflicts}>
          {conflicts.slice(0, CONFLICTS_SHOWN).map((conflict) => (
            <ConflictChoice
              key={conflict.name}
              conflict={conflict}
              onChoose={(takesTheirs) => choose(conflict, takesTheirs)}
            />
          ))}
        </ul>
      )}
    </>
  );
}

async function importChosenFile(game: Game, input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  importOf(game).setState({ outcome: undefined });
  importOf(game).setState({ outcome: await importProgress(game, file) });
  input.value = '';
}

const scrollToReport = (report: HTMLElement | null): void => report?.scrollIntoView({ block: 'start' });

export function Transfer(): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const game = useGame();
  const { outcome } = useStore(importOf(game));
  // Closing Settings clears the report, unless it has conflicts that the player has yet to settle.
  useEffect(
    () => () => {
      const last = importOf(game).getState().outcome;
      const hasChoices = last?.ok && last.value.conflicts.length > 0;
      if (!hasChoices && game.getState().session.dialog !== 'settings')
        importOf(game).setState({ outcome: undefined });
    },
    [game],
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
          onChange={({ target }) => void importChosenFile(game, target)}
        />
      </div>
      {outcome && (
        <div ref={scrollToReport} className={styles.report}>
          <div role="alert">
            {outcome.ok ? (
              describeReport(outcome.value).map((line) => <p key={line}>{line}</p>)
            ) : (
              <Problem>{describeFileProblem(outcome.error)}</Problem>
            )}
          </div>
          {outcome.ok && <Choices report={outcome.value} />}
        </div>
      )}
    </>
  );
}
