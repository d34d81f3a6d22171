import { expect, test } from 'vitest';
import { folderWith, run } from './testing';

const SET = 'https://school.example/#set=jugs=3,5+goal=4;hanoi=2;jugs=2,6+goal=5';
const link = (name, answers) => `${SET}&name=${encodeURIComponent(name)}&answers=${answers}`;
const CLASS = [
  link('Zoë', 'TB,BA,AX,BA,TB,BA;AB,AC,BC;impossible'),
  link('=1+1', 'TA,AX,TB,BA,AX,BA,TB,BA;impossible;'),
  link('李雷, "Li"\u001b[2J', 'TA,AB;AC,AC;TA'),
].join('\n');

const mail = (body) =>
  `Subject: Work\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(body).toString('base64')}\r\n`;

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
  expect(run('mark', `Please do ${SET}`)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('no hand-in'),
  });
});
