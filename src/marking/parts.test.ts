import { describe, expect, test } from 'vitest';
import { LONGEST_INPUT } from './parts';
import { collected, linkOf, outcomeOf, spelledOut } from './testing/handIns';
import {
  attachment,
  body,
  CLASS_LINK,
  docx,
  ENCODINGS,
  FILTERS,
  mail,
  mailbox,
  multipart,
  OUTLOOK_MESSAGE,
  PDF,
  PICTURE,
  reply,
  wrapped,
  xlsx,
  zip,
} from './testing/mails';

const [ANN, BEN, CAI] = ['Ann', 'Ben', 'Cai'].map((name) => linkOf(name));
const ALL = ['Ann', 'Ben', 'Cai'];

describe('a mail', () => {
  test.each(Object.entries(FILTERS))('through %s gives its pupil, and no other row', async (_, filter) => {
    for (const encoding of Object.keys(ENCODINGS))
      expect(await outcomeOf(reply('Ann', ANN, filter, encoding)), `in ${encoding}`).toEqual(['Ann']);
  });

  test('with a spelled-out link through Safe Links gives its pupil, and no other row', async () => {
    expect(await outcomeOf(reply('Ann', spelledOut('Ann'), FILTERS['Safe Links']))).toEqual(['Ann']);
  });

  test('in format=flowed is read with the hand-in that it quotes', async () => {
    const text = `${wrapped(ANN, 72, ' \r\n')}\r\n\r\n> ${wrapped(BEN, 70, ' \r\n> ')}\r\n>> ${CLASS_LINK}`;
    for (const type of ['text/plain; format=flowed', 'text/plain; format=flowed; delsp=yes'])
      expect(await outcomeOf(mail('Ann', body(text, { type, encoding: '8bit' })))).toEqual(['Ann', 'Ben']);
  });

  test('whose text has a wrapped copy of the link in its HTML gets no row for that copy', async () => {
    const link = spelledOut('Ann');
    const parts = [
      body(wrapped(link, 72, '\r\n')),
      body(`<a href="${link}">Mine</a>`, { type: 'text/html' }),
    ];
    expect(await outcomeOf(mail('Ann', multipart('alternative', ...parts)))).toEqual(['Ann']);
  });

  test('may have the link as its subject', async () => {
    expect(await outcomeOf(mail('Ann', body('See above')).replace('Re: Week 1', ANN))).toEqual(['Ann']);
  });

  test('that sends back the class’s link, or a cut one, gets one row under its sender’s name', async () => {
    const filter = FILTERS['Safe Links'];
    const mails = mailbox(
      reply('Ann', ANN),
      reply('Ben', CLASS_LINK, filter),
      reply('Cai', CLASS_LINK),
      reply('Dee', CAI.slice(0, 50), filter),
    );
    expect(await outcomeOf(mails)).toEqual([
      'Ann',
      'no-answers: Ben in file',
      'no-answers: Cai in file',
      'damaged: Dee in file',
    ]);
    expect(mails.split('\n')[(await collected(mails)).unread[0].line - 1]).toMatch(/^From pupil/);
  });

  test('that sends back the class’s link above a quote of someone’s hand-in gets a row', async () => {
    const text = `${CLASS_LINK}\n\n> ${ANN}\n>> ${CLASS_LINK}`;
    expect(await outcomeOf(mail('Ben', body(text)))).toEqual(['Ann', 'no-answers: Ben in file']);
  });

  test('that passes on several pupils’ links has a row for the class’s link among them', async () => {
    expect(await outcomeOf(mail('Mr Li', body([ANN, CLASS_LINK, BEN].join('\n'))))).toEqual([
      'Ann',
      'Ben',
      'no-answers: Mr Li in file',
    ]);
  });

  test('is read with the mails and documents that are attached to it', async () => {
    const forwarded = `Content-Type: message/rfc822\r\n\r\n${mail('Ben', multipart('mixed', body('Hello'), attachment('b.docx', docx([BEN]))))}`;
    const parts = [body(ANN), forwarded, attachment('c.eml', mail('Cai', body(CAI)))];
    expect(await outcomeOf(mail('Ann', multipart('mixed', ...parts)))).toEqual(ALL);
  });

  test('whose boundary is wrong, or whose end is missing, is still read', async () => {
    const whole = mail('Ann', multipart('mixed', body(ANN), body(BEN)));
    expect(await outcomeOf(whole.replace('boundary="', 'boundary="x'))).toEqual(['Ann', 'Ben']);
    expect(await outcomeOf(whole.replace(/--\S+--/, '') + mail('Cai', body(CAI)))).toEqual(ALL);
  });
});

describe.each(Object.keys(ENCODINGS))('mails in %s', (encoding) => {
  const mails = [
    mail('Ann', body(ANN, { encoding })),
    reply('Ben', BEN, undefined, encoding),
    mail('Cai', body(CAI, { encoding })),
  ];

  test('are read from a mailbox, and from files that were joined', async () => {
    expect(await outcomeOf(mailbox(...mails))).toEqual(ALL);
    expect(await outcomeOf(mails.join(''))).toEqual(ALL);
    expect(await outcomeOf(Buffer.from(`\ufeff${mails.join('')}`, 'utf16le'))).toEqual(ALL);
  });

  test('hide no link that is pasted before or after them', async () => {
    for (const each of mails)
      expect(await outcomeOf(`Dee: ${linkOf('Dee')}\n${each}${linkOf('Eve')}`)).toEqual(
        expect.arrayContaining(['Dee', 'Eve']),
      );
  });
});

describe('a zip file', () => {
  test('that is a document is read across its runs, and in its links’ targets', async () => {
    expect(await outcomeOf(docx(['My work:', ANN, spelledOut('Ben'), 'Click here'], [ANN, CAI]))).toEqual(
      ALL,
    );
  });

  test('that is a workbook has a row for each of its rows with the class’s link', async () => {
    const workbook = xlsx([
      ['Name', 'Link'],
      ['Ann', ANN],
      ['Ben', CLASS_LINK],
      ['Cai', CLASS_LINK],
    ]);
    expect(await collected(workbook)).toMatchObject({
      classes: [[{ line: 2 }]],
      unread: [{ line: 3 }, { line: 4 }],
    });
  });

  test('stands for the files in it, and those with no hand-in are named', async () => {
    const files = {
      'Form.csv': `Time,Link\r\n1 May,${ANN}\r\n`,
      'class/': new Uint8Array(),
      'class/ben.docx': docx([BEN]),
      'class/more.zip': zip({ 'cai.eml': mail('Cai', body(CAI)) }),
      'class/dee.docx': docx(['I forgot']),
      '__MACOSX/._Form.csv': PICTURE,
    };
    expect(await outcomeOf(zip(files))).toEqual([...ALL, 'empty: file › class/dee.docx']);
  });

  test('that is cut short is named', async () => {
    expect((await collected(docx([ANN]).subarray(0, -40))).unread).toMatchObject([
      { reason: expect.stringContaining('damaged') },
    ]);
  });

  test('with two files of one name is named, as one would be lost', async () => {
    const twice = Buffer.from(zip({ 'a.txt': ANN, 'b.txt': BEN }))
      .toString('latin1')
      .replaceAll('b.txt', 'a.txt');
    expect(await outcomeOf(Buffer.from(twice, 'latin1'))).toEqual(['not-read: ? in file']);
  });
});

/** A zip file of one file, whose list of contents gives this size for it. */
function claiming(size, content) {
  const bytes = Buffer.from(zip({ 'a.txt': content }));
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}

describe('the limit on unpacking', () => {
  const TOO_LARGE = { is: 'not-read', reason: expect.stringContaining('more than 50 MB') };

  const noise = Array.from({ length: 40_000 }, (_, index) => index ** 2).join();

  test('refuses a zip file by its list of contents, and the rest of the mail is read', async () => {
    const parts = [body(ANN), attachment('bomb.zip', claiming(LONGEST_INPUT + 1, noise))];
    expect(await collected(mail('Ann', multipart('mixed', ...parts)))).toMatchObject({
      classes: [[{}]],
      unread: [{ ...TOO_LARGE, parts: ['bomb.zip'] }],
    });
  });

  test('is shared by all the zip files in a file', async () => {
    const half = claiming(LONGEST_INPUT / 2, noise);
    expect((await collected(zip({ 'a.zip': half, 'b.zip': half }))).unread).toMatchObject([
      { ...TOO_LARGE, parts: ['b.zip'] },
    ]);
  });

  test('counts a workbook’s string each time that it is used', async () => {
    expect((await collected(xlsx([Array(200).fill(noise)]))).unread).toMatchObject([TOO_LARGE]);
  });

  test('is not passed by a file that is larger than it says', async () => {
    expect(await outcomeOf(claiming(100, noise + ANN))).toEqual(['not-read: ? in file']);
  });

  test('stops zip files that are nested without end', async () => {
    const nested = Array.from({ length: 30 }).reduce((inner) => zip({ z: inner }), ANN);
    expect(await outcomeOf(nested)).toEqual([expect.stringMatching(/^not-read/)]);
  });
});

test.each([
  ['a.msg', OUTLOOK_MESSAGE],
  ['a.pdf', PDF],
  ['a.png', PICTURE],
  ['a.heic', '\0\0\0\x18ftypheic\0\0\0\0mif1heic'],
])('%s is named as not read wherever it is, and never as having no hand-in', async (name, content) => {
  expect(await outcomeOf(content)).toEqual(['not-read: ? in file']);
  expect(await outcomeOf(zip({ [name]: content }))).toEqual([`not-read: ? in file › ${name}`]);
  expect(await outcomeOf(docx(['See'], [], { [`word/media/${name}`]: content }))).toEqual([
    `not-read: ? in file › word/media/${name}`,
  ]);
  expect(await outcomeOf(mail('Ben', multipart('mixed', body('See'), attachment(name, content))))).toEqual([
    `not-read: Ben in file › ${name}`,
  ]);
});

test('a text with a stray control character is read', async () => {
  expect(await outcomeOf(`Name\0,Link\nAnn,${ANN}`)).toEqual(['Ann']);
});
