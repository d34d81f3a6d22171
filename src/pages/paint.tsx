// A door's first screen as HTML: the game itself, as a newcomer finds it.
import { domMin, LazyMotion } from 'framer-motion';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { App } from '../app/App';
import { DOORS } from '../app/doors/doors';
import { loadFirstScreen } from '../app/doors/firstScreen';
import type { DoorName } from '../app/doors/page';
import { AssumedSize, BoardPlacing } from '../controls/board/BoardFrame';
import { createGame, type Game, type Surroundings } from '../game/createGame';
import type { Clock } from '../game/platform';
import { createSolver } from '../game/solver/solver';
import { GameContext } from '../parts/useGame';
import { solutionOf } from './articles';
import { BOARD_SIZES, nameOfSize } from './boardSizes';

const ignore = (): void => undefined;
const nothing = (): null => null;
const clock: Clock = { now: () => 0, steady: () => 0, after: () => ignore };

/** Nothing is saved, no time passes, and the solver has not answered yet, just as in the game's own first frame. */
const firstMoment = (): Surroundings => ({
  storage: {
    get: nothing,
    set: ignore,
    keys: () => [],
    ofTab: { get: nothing, set: ignore },
    onChange: ignore,
  },
  solver: createSolver(() => ({ addEventListener: ignore, postMessage: ignore, terminate: ignore }), clock),
  clock,
  history: {
    hash: () => '',
    state: nothing,
    push: ignore,
    replace: ignore,
    go: ignore,
    reload: ignore,
    onTravel: ignore,
  },
});

function atEverySize(board: ReactNode): ReactNode {
  return (
    <>
      {/* With no size it is only a frame. It has the gradients, which a hidden board cannot lend. */}
      {board}
      <div data-part="painted-room" aria-hidden>
        {BOARD_SIZES.map((size) => (
          <div key={nameOfSize(size)} data-size={nameOfSize(size)} hidden>
            <AssumedSize value={size}>{board}</AssumedSize>
          </div>
        ))}
      </div>
    </>
  );
}

function render(game: Game, door: DoorName): string {
  return renderToStaticMarkup(
    // Outside a browser, zustand renders a store's initial state.
    <GameContext value={{ ...game, getInitialState: game.getState }}>
      <LazyMotion features={domMin} strict>
        <BoardPlacing value={atEverySize}>
          <App door={door} />
        </BoardPlacing>
      </LazyMotion>
    </GameContext>,
  );
}

export async function paint(door: DoorName): Promise<string> {
  const { home, example } = DOORS[door];
  const game = createGame(firstMoment(), home());
  if (example) game.solver.rememberRemainder(example, solutionOf(example), 0n);
  await game.start();
  await loadFirstScreen(game, door);
  return render(game, door);
}

/** A game that has opened nothing yet. */
export const paintSky = (): string => render(createGame(firstMoment()), 'root');
