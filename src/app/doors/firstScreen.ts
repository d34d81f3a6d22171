import { DRAWINGS } from '../../controls/board/scenery/Scenery';
import { loadParts } from '../../controls/onDemand';
import type { Game } from '../../game/createGame';
import type { Task } from '../../game/solver/task';
import { viewFor } from '../../kinds/views';
import { sceneryOf } from '../../levels/path';
import { DOORS } from './doors';
import type { DoorName } from './page';

function ended<T>(task: Task<T>): Promise<void> {
  return new Promise((resolve) => {
    const leave = task.subscribe(check);
    function check(): void {
      if (task.getState().status === 'working') return;
      leave();
      resolve();
    }
    check();
  });
}

/** Loads the door's tool, or the open puzzle's board and scenery, so that one render shows the whole screen. */
export function loadFirstScreen(game: Game, door: DoorName): Promise<unknown> {
  const { opening, setup } = game.getState().session;
  const { Tool, example } = DOORS[door];
  if (opening > 0) return loadParts([viewFor(setup.puzzle.kind).Board, DRAWINGS[sceneryOf(setup.puzzle)]]);
  return Promise.all([
    Tool && loadParts([Tool]),
    example && loadParts([viewFor(example.kind).Picture]),
    example && ended(game.solver.answerAt(example, example.start)),
  ]);
}
