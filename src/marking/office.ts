// The text of a document or a workbook, which is a zip file of XML: .docx, .xlsx, .pptx, .odt or .ods.

type Files = Readonly<Record<string, Uint8Array>>;

const LINE_END = /<\/(?:[wa]:p|text:[ph]|row)>|<(?:[wa]:br|text:line-break)\b[^<>]*>/g;
const SPACE = /<\/c>|<(?:w:tab|text:tab|text:s)\b[^<>]*>/g;
/** Office keeps the part of a link after its `#` apart, as an anchor or a location. */
const LINK_TARGET = /\s(?:Target|w:anchor|w:instr|location|xlink:href)="([^"]*)"/g;
const SHARED_STRINGS = 'xl/sharedStrings.xml';
const SHARED_CELL = /<c\s[^<>]*\bt="s"[^<>]*>\s*<v>(\d+)<\/v>/g;

export const isDocument = (files: Files): boolean =>
  '[Content_Types].xml' in files || 'META-INF/manifest.xml' in files;

/** A file that the author inserted, such as a screenshot, and not one of the document's fonts or its preview. */
export const isInserted = (path: string): boolean => /(?:^|\/)(?:media|embeddings|Pictures)\//.test(path);

/** Word splits a word into runs wherever it likes, so tags are removed without leaving a space. */
const textOf = (xml: string): string =>
  xml
    .replace(/>[ \t\r]*\n\s*</g, '><')
    .replace(/[\r\n]/g, ' ')
    .replace(LINE_END, '\n')
    .replace(SPACE, ' ')
    .replace(/<[^<>]*>/g, '');

/**
 * What a reader sees, with a line for each paragraph or row, and then where its links lead. `spend` is told the size
 * of each shared string that is copied into a cell, as a small workbook may repeat one without end.
 */
export function textsOf(files: Files, spend: (size: number) => void): string[] {
  const xmlAt = (path: string): string => new TextDecoder().decode(files[path]);
  const strings = xmlAt(SHARED_STRINGS)
    .split(/<si\b[^<>]*>/)
    .slice(1)
    .map((xml) => textOf(xml).replaceAll('\n', ' '));
  const pages = Object.keys(files)
    .filter((path) => /\.(?:xml|rels)$/.test(path) && path !== SHARED_STRINGS)
    .map((path) =>
      xmlAt(path).replace(SHARED_CELL, (_, index: string) => {
        const string = strings[Number(index)] ?? '';
        spend(string.length);
        return string;
      }),
    );
  const targets = pages.flatMap((xml) => Array.from(xml.matchAll(LINK_TARGET), ([, target]) => target));
  return [pages.map(textOf).join(' '), targets.join('\n')];
}
