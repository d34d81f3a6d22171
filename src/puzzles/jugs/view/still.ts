import { easeInOut, mixNumber as mix } from 'framer-motion';
import type { Act } from '../../../controls/board/animator';
import type { Position } from '../../../core/puzzle';
import type { JugPuzzle } from '../puzzle';
import { amountsBetween, carry, standing, standingJugs, type Choreography } from './frame';
import { LEDGE, SCALE_HEIGHT, type Layout } from './layout';

/** A label that follows its jug to the scale keeps this far from the edge. */
const LABEL_MARGIN = 40;

/** Between moves: levels change in place, and a win carries the jug to the scale. */
export function choreographStill(
  puzzle: JugPuzzle,
  layout: Layout,
  from: Position,
  to: Position,
  triumph: Act['triumph'],
): Choreography {
  const { briefcase, spots } = layout;
  const jugsAt = standingJugs(puzzle, layout, from, to);
  const winners = triumph.includes(1) ? puzzle.winningJugs(to) : [];
  const carried = briefcase && winners.length === 1 ? winners[0] : undefined;

  return (progress) => {
    const jugs = jugsAt(() => easeInOut(progress));
    const done = mix(...triumph, progress);
    for (const jug of winners) {
      const home = spots[jug];
      const goal =
        briefcase && jug === carried
          ? { x: briefcase.x, y: briefcase.y - briefcase.size * SCALE_HEIGHT }
          : home;
      const pose = carry(home.glass, standing(home), standing(goal), done, home.glass.height * 0.2);
      const own = jugs[jug].labelAt;
      const labelAt =
        jug === carried
          ? { x: Math.min(pose.x, layout.width - LABEL_MARGIN), y: mix(own.y, layout.ground + LEDGE, done) }
          : own;
      jugs[jug] = { ...jugs[jug], pose, labelAt, ripple: 4 * done * (1 - done) };
    }
    return { jugs, amounts: amountsBetween(from, to, easeInOut(progress)), carried };
  };
}
