// What the teacher has given to be marked. It holds pupils' names, so it is kept for this tab alone: enough to outlast a reload.

import * as v from 'valibot';
import type { Game } from '../../../game/createGame';
import { OBSTACLES, type Part } from '../../../marking/parts';

const TEXT_KEY = 'hand-ins';
/** Apart from the text, so that typing does not write them again. */
const FILES_KEY = 'hand-in-files';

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

export function keptText({ keptInTab }: Game): string {
  const kept = v.safeParse(KeptText, keptInTab(TEXT_KEY));
  return kept.success ? [kept.output, ...kept.output.files].map(({ text }) => text).join('\n\n') : '';
}

export const keptFiles = ({ keptInTab }: Game): Part[] =>
  v.parse(v.fallback(v.array(KeptPart), []), keptInTab(FILES_KEY));

export const keepText = ({ keepInTab }: Game, text: string): boolean =>
  keepInTab(TEXT_KEY, { text }) || !text;

export const keepFiles = ({ keepInTab }: Game, files: readonly Part[]): boolean =>
  keepInTab(FILES_KEY, files) || files.length === 0;
