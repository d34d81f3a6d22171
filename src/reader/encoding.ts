// The one place where bytes become text, for the command, a pasted list's file and a saved game's.
import { analyse } from 'chardet';

/**
 * The encodings of the game's five languages. Unicode comes first wherever the bytes are valid in it, because
 * chardet ranks English with one arrow in it as Latin-1, and a stream that begins in ASCII may go on in UTF-8.
 */
const ENCODINGS = [/^UTF-(?:8|16)/, /^(?:windows-1252|ISO-8859-1|GB18030)$/];

/** Enough to guess the encoding. More would be slow, as each of chardet's recognisers reads all that it is given. */
const SAMPLE_BYTES = 2 ** 14;

/** For a file or a stream that begins with these bytes. */
export function decoderFor(bytes: Uint8Array): InstanceType<typeof TextDecoder> {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  // Plain ASCII needs no guess, which takes longer than most puzzles do.
  if (sample.every((byte) => byte > 0 && byte < 0x80)) return new TextDecoder();
  const matches = analyse(sample);
  const [best] = ENCODINGS.flatMap((encoding) => matches.filter(({ name }) => encoding.test(name)));
  return new TextDecoder(best?.name);
}

export async function decodeText(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return decoderFor(bytes).decode(bytes);
}
