// A hand-in's code. It has only letters and digits, which no mail filter rewrites.
// Links that pupils have sent must stay readable, so a new format needs a new first mark.
import { deflateSync, inflateSync } from 'fflate/browser';

/** A body never has a Z before a letter, so neither mark can turn up inside one. */
const FIRST_MARK = 'Jug4Zq1';
const LAST_MARK = 'Zx4JugQ';
const LENGTH_DIGITS = 4;
const CHECKSUM_DIGITS = 7;
const HEADER_LENGTH = FIRST_MARK.length + LENGTH_DIGITS + CHECKSUM_DIGITS;

/** The body is base64, with these three written as Z0, Z1 and Z2. */
const ESCAPED = 'Z+/';
/** The name and the size of the packed text. The name is not packed, so a code that was cut still says whose it is. */
const LABEL = /^([^\0]*)\0(\d+)\0/;
/** How much is read of a code that has lost its end, since only the pupil's name in it is of use. */
const ROOM_FOR_NAME = 2000;

/** What may come between a code's characters: tags, entities, escapes, and any space or punctuation. */
const GAP = String.raw`</?[a-zA-Z][^<>]{0,2000}>|&#?\w{1,8};|[=%][\dA-F]{2}|-3D|\\[nr]|[^a-zA-Z\d]`;
const GAPS = `(?:${GAP}){0,200}`;
const spread = (mark: string): string => mark.split('').join(GAPS);
/** A link's `#in=`, as mail filters write it, where the first mark has been lost. */
const BARE_KEY = String.raw`(?:#|[%-]23|/\*)in(?==|[%-]3D)(?!${GAPS}${spread(FIRST_MARK)})`;
const BOUNDS = new RegExp(`(?<last>${spread(LAST_MARK)})|${spread(FIRST_MARK)}|${BARE_KEY}`, 'g');

/** `btoa` and `atob` have a character for each byte. */
const toBinary = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

function fromBinary(binary: string): Uint8Array {
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** FNV-1a. */
function checksumOf(text: string): number {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return sum >>> 0;
}

function framed(body: string): string {
  const length = body.length.toString(36).padStart(LENGTH_DIGITS, '0');
  const checksum = checksumOf(body).toString(36).padStart(CHECKSUM_DIGITS, '0');
  return FIRST_MARK + length + checksum + body + LAST_MARK;
}

export function writeCode(name: string, text: string): string {
  const bytes = new TextEncoder().encode(text);
  const label = new TextEncoder().encode(`${name.replaceAll('\0', ' ')}\0${bytes.length}\0`);
  const base64 = btoa(toBinary(label) + toBinary(deflateSync(bytes, { level: 9 })));
  return framed(base64.replaceAll('=', '').replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`));
}

/** Gives the text only if the code is whole and unchanged, and of it at most `most` bytes. The name may be empty. */
export function readCode(code: string, most: number): { readonly name: string; readonly text?: string } {
  const body = code.slice(HEADER_LENGTH).replace(LAST_MARK, '');
  const base64 = body.replace(/Z([012])/g, (_, digit: string) => ESCAPED[Number(digit)]);
  // One character left over is less than a byte, and `atob` would refuse it.
  const binary = atob(base64.length % 4 === 1 ? base64.slice(0, -1) : base64);
  const [label = '', nameBytes = '', size] = LABEL.exec(binary) ?? [];
  const name = new TextDecoder().decode(fromBinary(nameBytes));
  if (!label || code !== framed(body)) return { name };
  try {
    const out = new Uint8Array(Math.min(Number(size), most));
    const bytes = inflateSync(fromBinary(binary.slice(label.length)), { out });
    return { name, text: new TextDecoder().decode(bytes) };
  } catch {
    return { name };
  }
}

/** With its checksum, this tells one code from another, even in a copy that has lost the rest. */
export const headerOf = (code: string): string => code.slice(0, HEADER_LENGTH);

interface FoundCode {
  /** Its letters and digits. One that was cut short runs on into the words after it. */
  readonly code: string;
  readonly start: number;
  readonly end: number;
}

/** Every code in a text, and every piece of one that has either of its ends. */
export function* findCodes(text: string): Generator<FoundCode> {
  const gaps = new RegExp(GAP, 'g');
  const between = (start: number, end: number): FoundCode => ({
    code: text.slice(start, end).replace(gaps, ''),
    start,
    end,
  });
  let start: number | undefined;
  for (const { 0: bound, index, groups } of text.matchAll(BOUNDS)) {
    if (groups?.last) yield between(start ?? index, index + bound.length);
    else if (start !== undefined) yield between(start, Math.min(index, start + ROOM_FOR_NAME));
    start = groups?.last ? undefined : index;
  }
  if (start !== undefined) yield between(start, Math.min(text.length, start + ROOM_FOR_NAME));
}
