// What the teacher has given to be marked. It holds pupils' names, so it is kept for this tab alone: enough to outlast a reload.
import * as v from 'valibot';
import { OBSTACLES, type Part } from '../../../marking/parts';

const TEXT_KEY = 'four-gallons/hand-ins';
/** Apart from the text, so that typing does not write them again. */
const FILES_KEY = 'four-gallons/hand-in-files';

/** Version 2.0 kept the files' texts here too. */
const KeptText = v.object({
  text: v.string(),
  files: v.optional(v.array(v.object({ text: v.string() })), []),
});

const KeptPart: v.GenericSchema<Part> = v.object({
  name: v.optional(v.string()),
  texts: v.array(v.string()),
  parts: v.array(v.lazy(() => KeptPart)),
  mail: v.optional(v.object({ sender: v.string(), line: v.number() })),
  obstacle: v.optional(v.picklist(OBSTACLES)),
});

function read<Schema extends v.GenericSchema>(
  key: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  try {
    return v.parse(schema, JSON.parse(sessionStorage.getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}

/** False where the tab's storage is too small for it, or blocked. */
function write(key: string, value: unknown): boolean {
  try {
    // First, so that older hand-ins do not come back in place of ones that were too large.
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function keptText(): string {
  const kept = read(TEXT_KEY, KeptText);
  return kept ? [kept, ...kept.files].map(({ text }) => text).join('\n\n') : '';
}

export const keptFiles = (): Part[] => read(FILES_KEY, v.array(KeptPart)) ?? [];

export const keepText = (text: string): boolean => write(TEXT_KEY, { text }) || !text;

export const keepFiles = (files: readonly Part[]): boolean => write(FILES_KEY, files) || files.length === 0;
