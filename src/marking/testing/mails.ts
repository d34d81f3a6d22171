// What mail programs, filters and office programs make of a link. The browser tests use these too.
import { strToU8, zipSync } from 'fflate';

export const SITE = 'https://school.example/gallons/';
export const SET = '#set=jugs=3,5+goal=4;hanoi=3;jugs=2,6+goal=5;hanoi=2&title=Week%201&help=no';
export const CLASS_LINK = SITE + SET;

export const wrapped = (text, width, lineBreak) =>
  text.replace(/.+/g, (line) => line.match(new RegExp(`.{1,${width}}`, 'g')).join(lineBreak));

export const FILTERS = {
  'Safe Links': (link) =>
    `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}&data=05%7C02%7Ct%40school.example%7C3f1c%7C0%7C0%7CUnknown%7CTWFpbGZsb3d8eyJWIjoiMC4wIn0%3D%7C0%7C%7C%7C&sdata=Zk9x%2Bq1%3D&reserved=0`,
  'Proofpoint v2': (link) =>
    `https://urldefense.proofpoint.com/v2/url?u=${link.replace(/[^a-z\d./,]/gi, (sign) => `-${sign.charCodeAt(0).toString(16).toUpperCase()}`).replaceAll('/', '_')}&d=DwMFaQ&c=euGZstca&r=x-9Q_1&m=Ab3&s=Zq8&e=`,
  'Proofpoint v3': (link) =>
    `https://urldefense.com/v3/__${link.replace(/[#+%]/g, '*')}__;Iysl!!Ab9c!x-Y_z0$`,
  'Google’s redirect': (link) =>
    `https://www.google.com/url?q=${SITE}${encodeURIComponent(link.slice(SITE.length))}&sa=D`,
};

const base64 = (content) => wrapped(Buffer.from(content).toString('base64'), 76, '\r\n');

export const quotedPrintable = (text) =>
  text
    .replace(/[^\s -<>-~]/gu, (sign) => Buffer.from(sign).toString('hex').toUpperCase().replace(/../g, '=$&'))
    .replace(/.+/g, (line) => line.match(/.{1,73}(?<!=.?)/g).join('=\r\n'));

export const ENCODINGS = { base64, 'quoted-printable': quotedPrintable, '8bit': (text) => text };

export const body = (content, { type = 'text/plain; charset=utf-8', encoding = 'base64' } = {}) =>
  `Content-Type: ${type}\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${ENCODINGS[encoding](content)}\r\n`;

export const attachment = (name, content) =>
  `Content-Disposition: attachment; filename="${name}"\r\n${body(content, { type: 'application/octet-stream' })}`;

export function multipart(kind, ...parts) {
  const boundary = `_000_${kind}${parts.join('').length}_`;
  return `Content-Type: multipart/${kind};\r\n\tboundary="${boundary}"\r\n\r\n${parts.map((part) => `--${boundary}\r\n${part}\r\n`).join('')}--${boundary}--\r\n`;
}

export const mail = (sender, content) =>
  `Received: from mx.school.example\r\n by mail.school.example; Mon, 4 May 2026 10:32:00 +0000\r\nFrom: ${sender} <pupil@school.example>\r\nSubject: Re: Week 1\r\nMIME-Version: 1.0\r\n${content}`;

export const mailbox = (...mails) =>
  mails
    .map((each) => `From pupil@school.example Mon May  4 10:32:00 2026\n${each.replaceAll('\r', '')}\n`)
    .join('');

const escaped = (text) => text.replaceAll('&', '&amp;');

/** As Outlook answers the teacher's mail: as text and as HTML, with that mail below and no quote marks. */
export function reply(sender, link, filter = (same) => same, encoding = 'quoted-printable') {
  const below = 'From: Ms Teacher\r\nDate: Friday 1 May 2026\r\nSubject: Week 1\r\n\r\nPlease do';
  const inText = (target) => `${target}<${filter(target)}>`;
  const inHtml = (target) =>
    `<a href="${escaped(filter(target))}" originalsrc="${escaped(target)}">${wrapped(target, 30, '\n').split('\n').map(escaped).join('<wbr>')}</a>`;
  return mail(
    sender,
    multipart(
      'alternative',
      body(`Here it is: ${inText(link)}\r\n\r\n${below} ${inText(CLASS_LINK)}`, { encoding }),
      body(`<p>Here it is: ${inHtml(link)}</p>\r\n<hr>${below} ${inHtml(CLASS_LINK)}`, {
        type: 'text/html',
        encoding,
      }),
    ),
  );
}

export const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
  );

const runsOf = (text) =>
  text
    .match(/.{1,37}/g)
    .map(
      (run) =>
        `<w:r><w:rPr><w:lang w:val="en-GB"/></w:rPr><w:t>${escaped(run)}</w:t></w:r><w:proofErr w:type="spellEnd"/>`,
    )
    .join('');

/** Each paragraph is split into runs. `targets` are links that show other words. */
export const docx = (paragraphs, targets = [], others = {}) =>
  zip({
    '[Content_Types].xml': '<Types/>',
    'word/document.xml': `<?xml version="1.0"?>\r\n<w:document><w:body>${paragraphs.map((text) => `<w:p>${runsOf(text)}</w:p>`).join('')}</w:body></w:document>`,
    'word/_rels/document.xml.rels': `<Relationships>${targets.map((target, id) => `<Relationship Id="rId${id}" Target="${escaped(target)}" TargetMode="External"/>`).join('')}</Relationships>`,
    'docProps/thumbnail.jpeg': PICTURE,
    ...others,
  });

/** Equal cells share one string, as they do in Excel. */
export function xlsx(rows) {
  const strings = [...new Set(rows.flat())];
  const cellOf = (cell) => `<c s="1" t="s"><v>${strings.indexOf(cell)}</v></c>`;
  return zip({
    '[Content_Types].xml': '<Types/>',
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows.map((row) => `<row>${row.map(cellOf).join('')}</row>`).join('')}</sheetData></worksheet>`,
    'xl/printerSettings/printerSettings1.bin': new Uint8Array(20),
  });
}

export const PICTURE = Buffer.from(
  '89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489',
  'hex',
);
export const OUTLOOK_MESSAGE = Buffer.concat([
  Buffer.from('d0cf11e0a1b11ae1', 'hex'),
  Buffer.alloc(504),
  Buffer.from('Hello', 'utf16le'),
]);
export const PDF = '%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n%%EOF\n';
