import { easeInOut, mixNumber as mix } from 'framer-motion';
import { RISEN, SETTLED, type Act } from '../../../controls/board/animator';
import { during } from '../../../controls/board/motion';
import { carry, standing } from '../../../controls/board/vessel';
import type { Position } from '../../../core/puzzle';
import type { JugPuzzle } from '../rules';
import { amountsBetween, standingJugs, type Choreography } from './frame';
import { SCALE_HEIGHT, type Layout } from './layout';

/** How far the pan sinks under the jug, in widths of the briefcase. */
const SINK = 0.06;

/** A spring that overshoots and dies away, from 0 to 1. */
const bounce = (share: number): number => 1 - Math.cos(share * 5 * Math.PI) * (1 - share) ** 2;

/** Between moves: levels change in place, and a win carries the jug to the scale, which settles under it. */
export function choreographStill(
  puzzle: JugPuzzle,
  layout: Layout,
  from: Position,
  to: Position,
  celebration: Act['celebration'],
): Choreography {
  const { briefcase, spots } = layout;
  const jugsAt = standingJugs(puzzle, layout, from, to);
  const winners = celebration.some(Boolean) ? puzzle.winningJugs(to) : [];
  const carried = briefcase && winners.length === 1 ? winners[0] : undefined;

  return (progress) => {
    const jugs = jugsAt(() => easeInOut(progress));
    const reached = mix(...celebration, progress);
    const risen = during(0, RISEN, reached);
    const settled = during(RISEN, SETTLED, reached);
    const sink = briefcase && carried !== undefined ? briefcase.size * SINK * bounce(settled) : 0;
    for (const jug of winners) {
      const home = spots[jug];
      const goal =
        briefcase && jug === carried
          ? { x: briefcase.x, y: briefcase.y - briefcase.size * SCALE_HEIGHT + sink }
          : home;
      const pose = carry(home.glass, standing(home), standing(goal), risen, home.glass.height * 0.2);
      const ripple = Math.sin((Math.PI * reached) / SETTLED) * Number(reached < SETTLED);
      jugs[jug] = { ...jugs[jug], pose, ripple };
    }
    return { jugs, amounts: amountsBetween(from, to, easeInOut(progress)), carried, sink };
  };
}
