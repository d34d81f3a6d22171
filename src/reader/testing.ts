// Shared by the reader's tests: the ways in which programs print a step.
import { letterOf, lettersUpTo, placeOf } from '../core/puzzle';
import { discsOn, topDisc } from '../kinds/hanoi/rules';

const fromOne = (letter) => String(placeOf(letter) + 1);
const stacks = ({ pegs }, position) =>
  lettersUpTo(pegs).map((_, peg) => `[${discsOn(position, peg).toReversed().join(', ')}]`);

/** Each takes a step, with its number `n`, and names pegs so that any puzzle can be printed. */
export const HANOI_STYLES = [
  ({ disc, from, to }) => `Move disk ${disc} from source ${from} to destination ${to}`,
  ({ disc, from, to }) => `Disk ${disc} moved from ${from} to ${to}`,
  ({ disc, from, to }) => `Disk ${disc} moves from rod ${from} to rod ${to}.`,
  ({ disc, from, to }) => `Move disk number ${disc} to peg ${to} from peg ${from}`,
  ({ disc, from, to }) => `Move the disk of size ${disc} from Tower${fromOne(from)} to Tower${fromOne(to)}`,
  ({ disc, from, to }) => `Move peg ${disc} from ${from} to ${to}`,
  ({ disc, from, to }) => `Move ${disc}th disk from ${from} to ${to}`,
  ({ disc, from, to }) => `Take disk ${disc} from ${from} and put it on ${to}`,
  ({ disc, from, to }) => `Move disk ${disc} from ${from} to ${to} <br>`,
  ({ disc, from, to }) => `\u001b[32mMove disk\u001b[0m #${disc} from \u001b[1m${from}\u001b[0m to ${to}`,
  ({ disc, from, to }) => `${disc}[${fromOne(from)} -> ${fromOne(to)}]`,
  ({ disc, from, to }) => `${disc}:${from.toLowerCase()}->${to.toLowerCase()}`,
  ({ disc, from, to }) => `#${disc}: ${from}->${to}`,
  ({ disc, from, to }) => `${from.toLowerCase()}->${disc}->${to.toLowerCase()}`,
  ({ disc, from, to }) => `${from} to ${to} (disk ${disc})`,
  ({ disc, from, to }) => `move(${disc}, '${from}', '${to}')`,
  ({ disc, from, to }) => JSON.stringify({ from, to, disk: disc }),
  ({ disc, from, to }) => `Mueve el disco ${disc} de la torre ${from} a la torre ${to}`,
  ({ disc, from, to }) => `mover disco ${disc} de ${from.toLowerCase()} a ${to.toLowerCase()}`,
  ({ disc, from, to }) => `Mover disco ${disc} desde ${fromOne(from)} a ${fromOne(to)}`,
  ({ disc, from, to }) => `Mova o disco ${disc} da haste ${from} para a haste ${to}`,
  ({ disc, from, to }) => `Bewege Scheibe ${disc} von ${from} nach ${to}`,
  ({ disc, from, to }) => `Déplacer le disque ${disc} de la tour ${from} à la tour ${to}`,
  ({ disc, from, to }) => `Переместить диск ${disc} с ${from} на ${to}`,
  ({ disc, from, to }) => `将第${disc}个盘子从${from}柱移动到${to}柱`,
  ({ n, disc, from, to }) => `第${n}步：把${disc}号盘子从${fromOne(from)}号柱子---->${fromOne(to)}号柱子`,
  ({ n, disc, from, to }) => `第${n}次移动 : 把 ${disc} 号圆盘从 ${from} ->移到-> ${to}`,
  ({ n, disc, from, to }) => `| ${n} | ${disc} | ${from} | ${to} |`,
  ({ from, to, disc }) => `| ${disc} | ${fromOne(from)} | ${fromOne(to)} |`,
  ({ n, disc, from, to }) => `"${n}";"${disc}";"${from}";"${to}"`,
  ({ n, disc, from, to }) => `${n}\t${disc}\t${fromOne(from)}\t${fromOne(to)}`,
  ({ n, disc, from, to }) => `${n}. **Move disk ${disc}** from \`${from}\` to \`${to}\``,
  ({ n, disc, from, to }) => `Step ${n}: move disk ${disc} from ${from} to ${to} (${n} moves so far)`,
  ({ n, from, to }) => `Mova o disco do pilar [${from}] para o pilar [${to}]\tJogada[${n}]`,
  ({ n, from, to }) => `${n}) ${fromOne(from)} - ${fromOne(to)}`,
  ({ n, from, to }) => `Move #${n}: ${from} ==> ${to}`,
  ({ from, to }) => `Move a disk from ${from} to ${to}`,
  ({ from, to }) => `Move 1 disk from pole ${fromOne(from)} to pole ${fromOne(to)}`,
  ({ from, to }) => `Move the top disk of ${from} onto ${to}`,
  ({ from, to }) => `Source: ${from}, Destination: ${to}`,
  ({ from, to }) => `${to} <- ${from}`,
  ({ from, to }) => `${from}-${to}`,
  ({ from, to }) => `${from}${to}`,
  ({ from, to }) => `('${from}', '${to}')`,
  ({ from, to }) => `T${fromOne(from)} -> T${fromOne(to)}`,
  ({ from, to }) => `${fromOne(from)} --> ${fromOne(to)}`,
  ({ puzzle, from, to, after }) => `${from} -> ${to}  ${stacks(puzzle, after).join(' ')}`,
  ({ n, disc, from, to, after }) => `${n} ${disc} ${from} ${to} ${after.map(letterOf).join('')}`,
  ({ puzzle, disc, from, to, after }) =>
    [
      `Move disk ${disc} from ${from} to ${to}`,
      ...stacks(puzzle, after).map((stack, peg) => `${letterOf(peg)}: ${stack}`),
      '-----',
    ].join('\n'),
];

export const HANOI_POSITION_STYLES = [
  ({ puzzle, after }) => `[${stacks(puzzle, after).join(', ')}]`,
  ({ puzzle, after }) =>
    `{${stacks(puzzle, after)
      .map((stack, peg) => `'${letterOf(peg)}': ${stack}`)
      .join()}}`,
  ({ puzzle, after }) =>
    lettersUpTo(puzzle.pegs)
      .map((_, peg) => `Peg ${peg + 1}: ${discsOn(after, peg).join(' ')}`)
      .join('\n'),
];

/** A style from its three sentences, and the name that it gives a jug. */
const worded =
  (fill, empty, pour, name = (letter) => letter) =>
  (step) => {
    const { from, to } = step;
    const sentence = from === 'T' ? fill : to === 'X' ? empty : pour;
    return sentence.replace(/%(\w)/g, (_, key) =>
      key === 'm' ? step.moved : name({ f: from, t: to }[key], step.puzzle),
    );
  };

const size = (letter, { capacities }) => capacities[placeOf(letter)];
const plain = worded('Fill %t', 'Empty %f', 'Pour %f into %t');
const byNumber = worded('Fill Jug %t', 'Empty Jug %f', 'Pour Jug %f -> Jug %t', fromOne);
const labelled = (position, link) =>
  position.map((amount, jug) => `${letterOf(jug)}${link}${amount}`).join(', ');

/** For jugs of different sizes. */
export const JUG_STYLES = [
  plain,
  worded('FILL(%t)', 'DROP(%f)', 'POUR(%f,%t)', fromOne),
  worded('fill %t', 'empty %f', 'pour %f %t', (letter) => letter.toLowerCase()),
  worded('fill(%t)', 'dump(%f)', 'transfer(%f, %t)'),
  worded('Fill %t', 'Drain %f', 'Fill %f to %t'),
  worded('Fill %t from the tap', 'Pour %f out', 'Fill %t from %f'),
  worded('Fill up jug %t completely', 'Empty jug %f onto the ground', 'Empty jug %f into jug %t'),
  worded('Filling jug %t', 'Emptying jug %f', 'Pouring into jug %t from jug %f'),
  worded('Jug %t is filled', 'Jug %f is emptied', 'Jug %f is poured into jug %t'),
  worded('Fill %t to the brim', 'Empty %f to make room', 'Pour %f into %t until %t is full or %f is empty'),
  worded('Fill jug %t with water', 'Throw away the water in jug %f', 'Pour all the water from %f in %t'),
  worded(
    'Filled jug %t by adding %m gallons.',
    'Empty %m gallons from %f.',
    'Poured %m gallons from %f to %t.',
  ),
  worded('Llenar la jarra %t', 'Vaciar la jarra %f', 'Verter de la jarra %f a la jarra %t'),
  worded('fill%t', 'empty%f', 'pour%f%t'),
  worded('T -> %t', '%f -> X', '%f -> %t'),
  worded(
    'Fill the %t-gallon jug',
    'Empty the %f-gallon jug',
    'Pour the %f-gallon jug into the %t-gallon one',
    size,
  ),
  worded(
    'Fill a %t litre bucket',
    'Empty a %f litre bucket',
    'Pour %m litres from the %f litre bucket to the %t litre bucket',
    size,
  ),
  worded('Fill %tL', 'Empty %fL', 'Pour %fL → %tL', size),
  worded('Fill %tL jug', 'Empty %fL jug', 'Transfer %fL jug to %tL jug, filling it', size),
  (step) => `Step ${step.n}: ${plain(step)} -> (${step.after.join(', ')})`,
  (step) => `${plain(step)} (${labelled(step.after, '=')})`,
  (step) => `${plain(step)}: ${labelled(step.after, ': ')}`,
  (step) =>
    `${plain(step)}\n${step.after.map((amount, jug) => `Jug ${letterOf(jug)}: ${amount} litres`).join('\n')}`,
  (step) => `| ${step.n} | ${byNumber(step)} | ${step.after.join(' | ')} |`,
  (step) => `${step.n},${plain(step)},${step.after}`,
  (step) => `${step.n};${plain(step)};${step.after.join(';')}`,
  (step) => `${step.after.join(' ')}: ${plain(step)}`,
  (step) => `(${step.before}) ${plain(step)}`,
  (step) => `(${step.before}) --${plain(step)}--> (${step.after})`,
  (step) => `('${byNumber(step)}', (${step.after.join(', ')}))`,
  (step) => `${byNumber(step)} --- state: [${step.after.join(' ')}]`,
];

export const JUG_POSITION_STYLES = [
  ({ after }) => after.join(' '),
  ({ after }) => `(${after.join(', ')})`,
  ({ after }) => after.map((amount) => `${amount}L`).join('\t'),
  ({ after }) => after.map((amount) => amount.toFixed(1)).join(),
  ({ after }) => `Current state: ${labelled(after, ' = ')}`,
  ({ after }) => after.map((amount, jug) => `Jug${jug + 1}: ${amount} liters`).join(' | '),
  ({ after }) => after.map((amount, jug) => `Jug ${letterOf(jug)} has ${amount} gallons`).join(' and '),
  ({ puzzle, after }) =>
    after.map((amount, jug) => `${puzzle.capacities[jug]}-gallon jug: ${amount}`).join(', '),
  ({ puzzle, after }) =>
    after.map((amount, jug) => `${letterOf(jug)}: ${amount}/${puzzle.capacities[jug]}`).join('  '),
  ({ n, after }) => `Step ${n}: [${after}]`,
  ({ n, after }) => `| ${n} | ${after.join(' | ')} |`,
  ({ before, after }) => `(${before}) -> (${after})`,
];

/** What a style needs of each step. An illegal move is printed as if it changed nothing. */
export function stepsOf(puzzle, moves) {
  let after = puzzle.start;
  return moves.map((move, index) => {
    const before = after;
    const played = puzzle.play(before, move);
    if (played.ok) after = played.value;
    const moved = Math.max(...after.map((amount, jug) => Math.abs(amount - before[jug])));
    const [from, to] = move;
    return { puzzle, n: index + 1, from, to, before, after, moved, disc: topDisc(before, from) || 1 };
  });
}
