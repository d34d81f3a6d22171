import { expect, test } from 'vitest';
import { linkOf } from '../marking/testing/handIns';
import {
  attachment,
  body,
  CLASS_LINK,
  docx,
  FILTERS,
  mail as mailFrom,
  mailbox,
  multipart,
  OUTLOOK_MESSAGE,
  PDF,
  reply,
} from '../marking/testing/mails';
import { folderWith, run } from './testing';

const SET = 'https://school.example/#set=jugs=3,5+goal=4;hanoi=2;jugs=2,6+goal=5';
const link = (name, answers) => `${SET}&name=${encodeURIComponent(name)}&answers=${answers}`;
const CLASS = [
  link('Zoë', 'TB,BA,AX,BA,TB,BA;AB,AC,BC;impossible'),
  link('=1+1', 'TA,AX,TB,BA,AX,BA,TB,BA;impossible;'),
  link('李雷, "Li"\u001b[2J', 'TA,AB;AC,AC;TA'),
].join('\n');

const mail = (text) =>
  `Subject: Work\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(text).toString('base64')}\r\n`;

const rowsOf = (args, input) =>
  run(args, input)
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const marks = (args, input) => rowsOf(args, input).map((row) => ({ ...row, file: undefined }));

test('every verdict comes from the moves', () => {
  const rows = rowsOf('mark --json', CLASS);
  expect(rows.map(({ verdict, count, par }) => [verdict, count, par].join(' ').trim())).toEqual([
    'shortest 6 6',
    'shortest 3 3',
    'shortest',
    'longer 8 6',
    'unsolved  3',
    'missing',
    'unsolved 2 6',
    'illegal  3',
    'unsolved 1',
  ]);
  expect(rows[0]).toMatchObject({
    name: 'Zoë',
    puzzle: 'jugs=3,5 goal=4',
    link: '#jugs=3,5&goal=4&moves=TB,BA,AX,BA,TB,BA',
  });
});

test('the table ends with the hardest puzzle and the commonest mistake, and a name stays text', () => {
  const { stdout, status } = run('mark', CLASS);
  expect(stdout).toContain('Puzzle 2 was the hardest. Right answers: 1 of 3.');
  expect(stdout).toContain(
    'move 1 of puzzle 1, by 2 pupils. Their commonest move was “Fill A”, where “Fill B” is better.',
  );
  expect([stdout.includes('\u001b'), status]).toEqual([false, 1]);
  const csv = run('mark --csv', CLASS).stdout;
  expect(csv).toContain("-,'=1+1,");
  expect(csv).toContain('"李雷, ""Li"" [2J"');
});

test('pupils who go wrong at the same move count together, whatever they play', () => {
  const answers = ['AB', 'AB', 'AB', 'AC,CA', 'AC,CA', 'AC,CB', 'AC,CB'];
  const links = answers.map((moves, index) => `#set=hanoi=3&name=P${index}&answers=${moves}`);
  expect(run('mark', links.join('\n')).stdout).toContain('at move 2 of puzzle 1, by 4 pupils.');
});

test('saved mails are read in any encoding, and a file with no hand-in is named', () => {
  const [first, ...others] = CLASS.split('\n');
  const folder = folderWith({
    'a.eml': mail(first),
    'b.mbox': others.map((each) => `From pupil Mon May 4\n${mail(each)}`).join('\n'),
    'c.txt': 'I forgot the link',
  });
  expect(marks(['mark', folder, '--json'])).toEqual(marks('mark --json', CLASS));
  expect(run(['mark', folder]).stderr).toMatch(/^[^\n]*no hand-in in [^\n]*c\.txt[^\n]*\n$/);
});

test('files as people save them give the same marks as clean text', () => {
  const folder = folderWith({
    'a/unicode.txt': Buffer.from(`\ufeffHello\r\n${CLASS.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'b/form.csv': Buffer.from(`Schüler;Link\r\n${CLASS.replace(/.+/g, 'Jürgen;"$&";7b')}`, 'latin1'),
  });
  for (const path of [`${folder}/a`, `${folder}/b`, folder])
    expect(marks(['mark', path, '--json'])).toEqual(marks('mark --json', CLASS));
});

test('colour sort is marked like any other kind', () => {
  const rows = rowsOf(
    'mark --json',
    '#set=tubes=RB,BR,0&name=Ann&answers=AC,BA,BC #set=tubes=RB,BR,0&name=Ben&answers=AB',
  );
  expect(rows.map(({ verdict }) => verdict)).toEqual(['shortest', 'illegal']);
});

test('text with no hand-in says so', () => {
  expect(run('mark', 'Please do your homework')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('no hand-in'),
  });
});

test('the class’s own link gets a row, and is no hand-in', () => {
  expect(run('mark', `Please do ${SET}`)).toEqual({
    status: 2,
    stdout: expect.stringMatching(/unreadable +Line 1: .*class’s own link/),
    stderr: expect.stringContaining('no hand-in'),
  });
  expect(run('mark', `${linkOf('Ann')}\n${CLASS_LINK}`).status).toBe(1);
});

const namesIn = (args, input) => rowsOf(args, input).flatMap(({ name, number }) => (number > 1 ? [] : name));

test('twenty mails through Safe Links are twenty pupils, on stdin and as Apple Mail exports them', () => {
  const names = Array.from({ length: 20 }, (_, number) => `Pupil ${number}`);
  const mbox = mailbox(...names.map((name) => reply(name, linkOf(name), FILTERS['Safe Links'], 'base64')));
  const folder = folderWith({ 'Class.mbox/mbox': mbox, 'Class.mbox/table_of_contents': Buffer.alloc(64) });
  expect(namesIn('mark --json', mbox)).toEqual(names);
  expect(namesIn(['mark', folder, '--json'])).toEqual(names);
  expect(run(['mark', folder])).toMatchObject({ status: 0, stderr: '' });
});

test('a document is read on stdin and as an attachment', () => {
  const document = docx([linkOf('Ben'), linkOf('Cai')]);
  const message = mailFrom('Ann', multipart('mixed', body(linkOf('Ann')), attachment('ours.docx', document)));
  expect(namesIn('mark --json', document)).toEqual(['Ben', 'Cai']);
  expect(namesIn('mark --json', message)).toEqual(['Ann', 'Ben', 'Cai']);
  expect(rowsOf('mark --json', message).at(-1).part).toBe('ours.docx');
});

test('a part that was not read gets a row and the status 2, though every answer is right', () => {
  const message = mailFrom('Ann', multipart('mixed', body(linkOf('Ann')), attachment('ben.pdf', PDF)));
  expect(run('mark', message)).toMatchObject({ status: 2, stderr: expect.stringContaining('- › ben.pdf') });
  expect(rowsOf('mark --json', message).at(-1)).toMatchObject({
    verdict: 'unreadable',
    name: 'Ann',
    part: 'ben.pdf',
  });
  const { status, stdout, stderr } = run(['mark', folderWith({ 'ann.msg': OUTLOOK_MESSAGE })]);
  expect(stdout).toMatch(/ann\.msg +unreadable +This was not read/);
  expect([status, stdout + stderr]).toEqual([2, expect.not.stringContaining('no hand-in')]);
});

test('a text past the limit is refused, and the other files are marked', () => {
  const folder = folderWith({ 'a.txt': Buffer.alloc(50_000_001, 'a'), 'b.txt': linkOf('Ben') });
  expect(run(['mark', folder])).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/Ben[^]*more than 50 MB/),
  });
});

test('a pupil’s later hand-in counts, and their first row has a link to the earlier', () => {
  const earlier = linkOf('Ann', { answers: 'TA;;;', madeAt: 1.7e12 });
  const both = `${linkOf('Ann')} ${earlier}`;
  const rows = rowsOf('mark --json', both);
  expect(rows).toHaveLength(4);
  expect(rows[0]).toMatchObject({ madeAt: '2027-01-15T08:00:00.000Z', earlier: new URL(earlier).hash });
  expect(run('mark', both)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(new URL(earlier).hash),
  });
});

test('every format says where the clock ran out', () => {
  const late = linkOf('Ann', { overtime: '0100' });
  expect(rowsOf('mark --json', late).map((row) => row.ranOutOfTime)).toEqual([
    undefined,
    true,
    undefined,
    undefined,
  ]);
  expect(run('mark', late).stdout).toMatch(/hanoi=3 +shortest +7 moves, par 7\. The clock ran out\.\n/);
  const [header, , second] = run('mark --csv', late).stdout.split('\n');
  expect(header).toMatch(/,helped,sameName,ranOutOfTime,madeAt,earlier,part$/);
  expect(second).toMatch(/,2,no,,yes,2027/);
});
