import { LONGEST_TEXT } from '../notation/notation';
import { decoderFor } from '../reader/encoding';

type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>;

const SNIFFED_BYTES = 4;

async function* decode(input: Chunks): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let head = Buffer.alloc(0);
  for await (const chunk of input) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    head = Buffer.concat([head, chunk]);
    if (head.length < SNIFFED_BYTES) continue;
    decoder = decoderFor(head);
    yield decoder.decode(head, { stream: true });
  }
  yield decoder ? decoder.decode() : decoderFor(head).decode(head);
}

/** All of the input; or, where it has more than `most` characters, enough of it to show that. */
export async function readText(input: Chunks, most: number): Promise<string> {
  let whole = '';
  for await (const text of decode(input)) {
    whole += text;
    if (whole.length > most) break;
  }
  return whole;
}

/**
 * Lines as they arrive, in batches: awaiting each one would cost more than solving it. A line is given as soon as
 * it is longer than a puzzle may be, and the rest of it is dropped.
 */
export async function* readLines(input: Chunks): AsyncGenerator<string[]> {
  let unfinished: string | undefined = '';
  let endedInReturn = false;
  for await (const text of decode(input)) {
    if (!text) continue;
    const lines: string[] = (endedInReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    endedInReturn = text.endsWith('\r');
    if (unfinished === undefined) lines.shift();
    else lines[0] = unfinished + lines[0];
    unfinished = (lines.at(-1)?.length ?? 0) > LONGEST_TEXT ? undefined : lines.pop();
    yield lines;
  }
  if (unfinished) yield [unfinished];
}
