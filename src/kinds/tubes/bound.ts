import type { Position } from '../../core/puzzle';
import { canEndIn } from './endings';
import type { TubePuzzle } from './rules';
import { heightOf, isMixed, topOf, underTop } from './tube';

/**
 * Never more than the moves that are left. A piece is a run of water, or one ball. Every piece must move, except
 * those of a colour's bottom runs in as many tubes as it can fill. A move lowers this count by at most one.
 */
export function leastMoves({ sizes, rule, endings, hasHidden }: TubePuzzle, position: Position): number {
  if (hasHidden) return 0;
  const staying = endings.map((): number[] => []);
  let pieces = 0;
  for (const [place, tube] of position.entries()) {
    for (let rest = tube; rest !== 0; rest = underTop(rest)) {
      const inRun = rule === 'balls' ? heightOf(rest) - heightOf(underTop(rest)) : 1;
      pieces += inRun;
      if (!isMixed(rest) && canEndIn(endings[topOf(rest)], sizes[place])) staying[topOf(rest)].push(inRun);
    }
  }
  const stay = staying.flatMap((runs, colour) =>
    runs.toSorted((a, b) => b - a).slice(0, endings[colour].mostTubes),
  );
  return stay.reduce((moving, inRun) => moving - inRun, pieces);
}
