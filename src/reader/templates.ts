// A line is first translated into a small plain English, so that one template serves every language and synonym:
// “Mueve el disco 1 de la torre A a C” becomes `^ move disc 1 from place A a C $`.
//
// In a template:
//   word        a word of that plain English, or a mark: ( ) , : = . ; - →    ^ and $ are the line's ends
//   PART        a named piece of template
//   <a|b>       one of them            [a|b]   one of them, or nothing        [a]*   any number of times
//   {from:a}    a slot, to be read     &<a>    a comes next                   !<a>   a does not come next

/** For each plain word, what is written for it. Spaces part the synonyms, and `_` joins the words of one. */
export type Words = Readonly<Record<string, string>>;

/** A regular expression matches whole words, each with the space after it. */
export type Parts = Readonly<Record<string, string | RegExp>>;

export type Slots = Readonly<Partial<Record<string, string>>>;

export interface Template {
  readonly pattern: RegExp;
  /** The name of each group in the pattern. */
  readonly slots: readonly string[];
}

const SYNTAX: Readonly<Partial<Record<string, string>>> = {
  '<': '(?:',
  '&<': '(?=',
  '!<': '(?!',
  '>': ')',
  '[': '(?:',
  ']': ')?',
  // Bounded, so that no match looks far along a line and reading stays linear.
  ']*': '){0,64}',
  '|': '|',
  '}': ')',
};

export function compile(template: string, parts: Parts, flags = 'y'): Template {
  const slots: string[] = [];
  const sourceOf = (text: string): string =>
    text.replace(/\s*(\{\w+:|[&!]<|\]\*|\w+|\S)\s*/g, (_, token: string) => {
      if (token.startsWith('{')) {
        slots.push(token.slice(1, -1));
        return '(';
      }
      const part = /^[A-Z_]{2,}$/.test(token) ? parts[token] : undefined;
      if (part) return `(?:${typeof part === 'string' ? sourceOf(part) : part.source})`;
      return SYNTAX[token] ?? `${token.replace(/[$^().?/]/, '\\$&')} `;
    });
  return { pattern: new RegExp(`(?<![^ ])(?:${sourceOf(template)})`, flags), slots };
}

export function slotsOf({ slots }: Template, match: RegExpExecArray): Slots {
  const filled: Record<string, string> = {};
  for (let index = 0; index < slots.length; index++) {
    const text = match[index + 1]?.trim();
    if (text !== undefined) filled[slots[index]] = text === 'a' ? 'A' : text;
  }
  return filled;
}

export const numbersIn = (text = ''): number[] => text.match(/-?\d[\d.]*/g)?.map(Number) ?? [];

/** Without accents, full-width forms, a terminal's colours or invisible characters. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{Cc}\[[\d;]{0,20}m|[\p{Cf}\p{M}]/gu, '')
    .replaceAll('’', "'");

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  // Dates, times and file names only look like numbers and names.
  [/\b\d{4}-\d\d-\d\d|\b\d\d:\d\d:\d\d(?:[.,]\d+)?|<br ?\/?>|\(s\)|\b[Nn][or]\.(?= ?\d)|\\text\b/g, ' '],
  [/\b\w{1,40}\.(?:py|cpp|java|js|exe|out|txt)\b/g, ' program '],
  // What is commented out, struck through or still to be printed was not played.
  [/^# (?!\d)|^\/[/*]|^TODO\b|~~|[❌✗✘🚫⛔⚠]|\bprint(?:f|ln)?(?= ?\()|\bcout\b/gu, ' not '],
  // Lines that were left out, and a comment's mark that may be a bullet, count as words that are not known.
  [/^(?:\.{3}|\?{3})$|^(?:-- |[%;] |#)(?=[A-Za-z]{3})/g, ' etc '],
  // camelCase, `AtoC`, and the hyphen of "5-gallon".
  [/\b([A-Z])to([A-Z])\b/g, '$1 to $2'],
  [/(?<=[a-zA-Z][a-z])(?=[A-Z])|(?<=\b[A-Z])(?=[A-Z][a-z]{2})|(?<=\w)[-‐](?=[A-Za-z]{2})/g, ' '],
  [/<[-=]{1,20}|[←⟵]/g, ' from '],
  [/[-=–—]{1,20} ?>{1,3}|(?<=\w )>(?= \w)|[⟶➔➜➡⇒⟹]|\\(?:rightarrow|to)\b/g, '→'],
];

const TOKEN =
  /(?:(?<=^|[\s([,=:])-)?\d+(?:\.\d+)?|\p{sc=Han}|\p{sc=Latin}{1,64}(?:'[a-z]{1,2}\b)?|[^\P{L}\p{sc=Latin}\p{sc=Han}]{1,64}|[()[\]{}<>,;:=|.!?/、。\t→–—-]/gu;

const tokensOf = (text: string): string[] =>
  SPELLINGS.reduce((spelled, [from, to]) => spelled.replace(from, to), folded(text)).match(TOKEN) ?? [];

/** From what is written to plain words. It gives `null` for the beginning of a synonym of several words. */
export type Dictionary = ReadonlyMap<string, string | null>;

/** Where two vocabularies have the same synonym, the later one decides. */
export function dictionaryOf(...vocabularies: readonly Words[]): Dictionary {
  const dictionary = new Map<string, string | null>();
  for (const [plain, synonyms] of vocabularies.flatMap((words) => Object.entries(words))) {
    for (const synonym of [...(/^\w+$/.test(plain) ? [plain] : []), ...(synonyms.match(/\S+/g) ?? [])]) {
      const keys = (folded(synonym).match(TOKEN) ?? []).map((token) => token.toLowerCase());
      for (let length = 1; length < keys.length; length++) {
        const beginning = keys.slice(0, length).join(' ');
        if (!dictionary.has(beginning)) dictionary.set(beginning, null);
      }
      dictionary.set(keys.join(' '), plain);
    }
  }
  return dictionary;
}

/** Letters become capitals, but for "a", which may be an article or a preposition. Other words begin with `~`. */
function unlisted(token: string, moves: ReadonlySet<string>): string {
  if (/^-?\d/.test(token)) return String(Number(token));
  if (token === 'a' || !/\p{L}/u.test(token)) return token;
  const capitals = token.toUpperCase();
  return /^(?:[a-zA-Z]|[A-Z]{2})$/.test(token) || moves.has(capitals) ? capitals : `~${token.toLowerCase()}`;
}

/** Each word is followed by a space. `moves` tell the move `DE` from the word "de". */
export function translate(text: string, dictionary: Dictionary, moves: ReadonlySet<string>): string {
  const tokens = tokensOf(text);
  let sentence = '';
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    let plain: string | undefined;
    let key = token.toLowerCase();
    let end = index;
    for (; dictionary.has(key); key += ` ${tokens[++end]?.toLowerCase()}`) {
      const found = dictionary.get(key);
      const isName = key.length < 3 && (/^[A-Z]$/.test(token) || moves.has(token));
      if (typeof found !== 'string' || isName) continue;
      plain = found;
      index = end;
    }
    plain ??= unlisted(token, moves);
    if (plain) sentence += `${plain} `;
  }
  return sentence;
}
