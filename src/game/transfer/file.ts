// From an exported file to its records, which are not checked yet.
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result';
import { decodeText } from '../../reader/encoding';
import { FORMAT_VERSION, parseJson, versionOf } from '../storage/format';
import { migrateExport } from '../storage/migration';
import { APP } from './export';

export const LARGEST_FILE_MB = 10;

export type FileProblem = 'too-large' | 'not-json' | 'not-ours' | 'newer' | 'damaged';

const ExportFile = v.object({
  version: v.literal(FORMAT_VERSION),
  records: v.record(v.string(), v.unknown()),
});

export async function readExport(
  file: Blob,
  now: number,
): Promise<Result<ReadonlyMap<string, unknown>, FileProblem>> {
  if (file.size > LARGEST_FILE_MB * 1e6) return fail('too-large');
  const data = parseJson(await decodeText(file).catch(() => ''));
  if (data === undefined) return fail('not-json');
  if (!v.is(v.object({ app: v.literal(APP) }), data)) return fail('not-ours');
  if ((versionOf(data) ?? 0) > FORMAT_VERSION) return fail('newer');
  const records = v.is(ExportFile, data) ? new Map(Object.entries(data.records)) : migrateExport(data, now);
  return records ? ok(records) : fail('damaged');
}
