const SNIFFED_BYTES = 4;

/** By its byte-order mark, or else by where the zero bytes of ASCII text fall. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

async function* decode(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let head = Buffer.alloc(0);
  for await (const chunk of input) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    head = Buffer.concat([head, chunk]);
    if (head.length < SNIFFED_BYTES) continue;
    decoder = new TextDecoder(encodingOf(head));
    yield decoder.decode(head, { stream: true });
  }
  yield decoder ? decoder.decode() : new TextDecoder(encodingOf(head)).decode(head);
}

/** Lines as they arrive, in batches: awaiting each one would cost more than solving it. */
export async function* readLines(input: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let unfinished = '';
  let endedInReturn = false;
  for await (const text of decode(input)) {
    if (!text) continue;
    const lines = (endedInReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    endedInReturn = text.endsWith('\r');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield lines;
  }
  if (unfinished) yield [unfinished];
}
