import { FORMAT_VERSION, toJson } from '../storage/format';
import type { Store } from '../store';

export const APP = 'four-gallons';

const EXPORTED_TABLES = [
  'games',
  'results',
  'help',
  'firstAttempts',
  'pupils',
  'copies',
  'draft',
  'settings',
  'learned',
] as const;

export type ExportedTable = (typeof EXPORTED_TABLES)[number];

/** The text of an export file. Each record has the same key as in the storage. */
export function exportProgress({ saves }: Store): string {
  const records = EXPORTED_TABLES.map((name) => saves[name]).flatMap((table) =>
    [...table.readAll()].map(([name, record]) => [table.folder + name, record]),
  );
  return toJson({ app: APP, version: FORMAT_VERSION, records: Object.fromEntries(records) });
}
