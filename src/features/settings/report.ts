// The sentences that report on an import.

import { plural, t } from '@lingui/core/macro';
import { LARGEST_FILE_MB, type FileProblem } from '../../game/transfer/file';
import type { Report } from '../../game/transfer/import';

export function describeFileProblem(problem: FileProblem): string {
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

function describeTaken({ results, games, assignments, drafts, others }: Report): string[] {
  const lines = [
    results + games > 0 &&
      t`Merged ${plural(results, { one: '# result', other: '# results' })} and ${plural(games, { one: '# unfinished game', other: '# unfinished games' })}.`,
    assignments > 0 &&
      plural(assignments, {
        one: 'Work on # assignment has arrived.',
        other: 'Work on # assignments has arrived.',
      }),
    drafts > 0 && plural(drafts, { one: '# draft has arrived.', other: '# drafts have arrived.' }),
  ].filter((line) => typeof line === 'string');
  return lines.length === 0 && others > 0
    ? [t`No new results or games. The rest of the file has been merged.`]
    : lines;
}

export function describeReport(report: Report): string[] {
  const { damaged, unsaved, conflicts, settings, draft, copies } = report;
  const kept = conflicts.length;
  const taken = describeTaken(report);
  const isNothingNew = taken.length + kept + copies.size === 0 && !settings && !draft;
  return [
    isNothingNew && t`Nothing new in this file.`,
    ...taken,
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
    (draft !== undefined || copies.size > 0) && t`Your own drafts were kept.`,
  ].filter((line) => typeof line === 'string');
}
