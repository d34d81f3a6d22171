import { readNumber } from '../../core/fields';
import { letterOf, placeOf, type Fields, type Position } from '../../core/puzzle';
import { fail, ok, type Result } from '../../core/result';
import { counted, quoted } from '../../core/words';
import { HanoiPuzzle, MOST_DISCS } from './puzzle';

export function readHanoi(fields: Fields): Result<HanoiPuzzle> {
  const pegs = readNumber(fields.pegs ?? '3', {
    name: 'The number of pegs',
    least: 3,
    most: 4,
    field: 'pegs',
  });
  if (!pegs.ok) return pegs;
  const name = `The number of discs on ${pegs.value} pegs`;
  const discs = readNumber(fields.hanoi ?? '', {
    name,
    least: 1,
    most: MOST_DISCS[pegs.value],
    field: 'hanoi',
  });
  if (!discs.ok) return discs;
  const start = readLayout('start', fields.start ?? 'A', discs.value, pegs.value);
  if (!start.ok) return start;
  const goal = readLayout('goal', fields.goal ?? letterOf(pegs.value - 1), discs.value, pegs.value);
  return goal.ok ? ok(new HanoiPuzzle(pegs.value, start.value, goal.value)) : goal;
}

function readLayout(field: string, text: string, discs: number, pegs: number): Result<Position> {
  const letters = text.replace(/[\s,]/g, '').toUpperCase();
  const lastPeg = letterOf(pegs - 1);
  const stray = new RegExp(`[^A-${lastPeg}]`, 'u').exec(letters);
  if (stray) return fail(`The ${field} has ${quoted(stray[0])}, but the pegs are A to ${lastPeg}.`, field);
  if (letters.length !== 1 && letters.length !== discs) {
    const needed = `a peg for each of the ${counted(discs, 'disc')}, or one for a whole tower`;
    return fail(`The ${field} has ${counted(letters.length, 'letter')}, but needs ${needed}.`, field);
  }
  return ok(Array.from(letters.padEnd(discs, letters), placeOf));
}
