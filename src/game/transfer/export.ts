import { FORMAT_VERSION, toJson } from '../storage/format';
import type { Store } from '../store';

export const APP = 'four-gallons';

/** All that the player has made, under the keys that the storage has it under. */
export function exportProgress({ saves }: Store): string {
  const { games, results, help, firstAttempts, pupils, copies, draft, settings, learned } = saves;
  const records = [games, results, help, firstAttempts, pupils, copies, draft, settings, learned].flatMap(
    (table) => [...table.readAll()].map(([name, record]) => [table.folder + name, record]),
  );
  return toJson({ app: APP, version: FORMAT_VERSION, records: Object.fromEntries(records) });
}
