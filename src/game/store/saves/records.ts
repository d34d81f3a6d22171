// Each game and result is a record of its own, so damage to one, or another tab's write, spares the rest.
import * as v from 'valibot';
import { noticeOnce } from '../notices';
import { FORMAT_VERSION, isFromNewerVersion, isFromThisVersion, parseJson } from './format';
import { isUnsaved, readText, writeText } from './storage';

/** Records that must stay as they are. This tab's own changes to them live here instead. */
const shadowed = new Map<string, object | undefined>();
/** What this tab last wrote, which it need not parse again before the next write. */
let lastWritten: string | null = null;

function shadowIfNewer(key: string, data: unknown): boolean {
  if (!isFromNewerVersion(data)) return false;
  shadowed.set(key, undefined);
  noticeOnce({ is: 'newer' });
  return true;
}

export function setAside(key: string): void {
  const isCopied = writeText(`damaged/${Date.now()}/${key}`, readText(key));
  if (isCopied) writeText(key, null);
  else shadowed.set(key, undefined);
  noticeOnce({ is: 'damaged' });
}

export function readRecord<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  if (shadowed.has(key)) {
    const own = v.safeParse(schema, shadowed.get(key));
    return own.success ? own.output : undefined;
  }
  const text = readText(key);
  if (text === null) return undefined;
  const data = parseJson(text);
  if (shadowIfNewer(key, data)) return undefined;
  const parsed = v.safeParse(schema, data);
  if (parsed.success && isFromThisVersion(data)) return parsed.output;
  setAside(key);
  return undefined;
}

/** Without a record, removes the key. */
export function writeRecord(key: string, record?: object): void {
  const old = readText(key);
  if (shadowed.has(key) || (old !== null && old !== lastWritten && shadowIfNewer(key, parseJson(old)))) {
    shadowed.set(key, record);
    return;
  }
  lastWritten = record ? JSON.stringify({ version: FORMAT_VERSION, ...record }) : null;
  if (lastWritten !== old || isUnsaved(key)) writeText(key, lastWritten);
}
