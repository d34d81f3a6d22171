let grouping: Intl.NumberFormat | undefined;

/** Most numbers need no separator, and the command words hundreds of thousands of them. */
export const numeral = (value: number | bigint): string =>
  value < 1000 ? String(value) : (grouping ??= new Intl.NumberFormat('en')).format(value);

export const counted = (count: number | bigint, noun: string): string =>
  `${numeral(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;

export const listed = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const LONGEST_QUOTE = 40;

/** A user's text for a message: cut short, and with nothing that a terminal would obey. */
export function quoted(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `“${short.replace(/\p{C}/gu, ' ')}”`;
}

export function clockFace(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
