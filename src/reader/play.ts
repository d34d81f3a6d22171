// Plays a list's steps under one naming.
import { firstStep, lastStep, MOST_IMPORTED_MOVES, type Step } from '../core/history';
import {
  leadsTo,
  moveBetween,
  placeOf,
  samePosition,
  type Move,
  type Position,
  type Puzzle,
} from '../core/puzzle';
import { ok } from '../core/result';
import {
  namesIn,
  type Choice,
  type Claim,
  type Dialect,
  type ListedStep,
  type Naming,
  type PositionClaim,
} from './dialect';
import type { ListProblem, Reading } from './reading';

const isIdle = (played: ReturnType<Puzzle['play']>): boolean => !played.ok && played.error.isIdle === true;

class Player<P extends Puzzle> {
  readonly history: Step[];
  readonly idleMoves: number[] = [];
  /** After a move, the next position only confirms it. */
  private hasMoved = false;

  constructor(
    private readonly puzzle: P,
    private readonly dialect: Dialect<P>,
    private readonly naming: Naming,
  ) {
    this.history = [firstStep(puzzle)];
  }

  get position(): Position {
    return lastStep(this.history).position;
  }

  play({ line, claim }: ListedStep, next?: ListedStep): ListProblem | undefined {
    const mustAgree = this.hasMoved || (next?.line === line && next.claim.is === 'move');
    this.hasMoved = claim.is === 'move';
    if (claim.is === 'position') return this.reach(claim, mustAgree, next?.claim);
    if (claim.is === 'row') return { is: 'not-a-step' };
    const { places } = this.naming;
    const move =
      this.dialect.moveOf?.(this.puzzle, claim, this.naming, this.position) ??
      ok(`${places.get(claim.from ?? '')}${places.get(claim.to)}`);
    return move.ok ? this.make(move.value) : move.error;
  }

  private make(move: Move): ListProblem | undefined {
    if (this.history.length > MOST_IMPORTED_MOVES) return { is: 'too-many-moves', most: MOST_IMPORTED_MOVES };
    const played = this.puzzle.play(this.position, move);
    if (!played.ok && !isIdle(played)) return { is: 'refused', refusal: played.error };
    if (!played.ok) this.idleMoves.push(this.history.length);
    const position = played.ok ? played.value : this.position;
    this.history.push({ move, position, count: BigInt(this.history.length) });
    return undefined;
  }

  private positionOf({ holdings }: PositionClaim): Position | undefined {
    const contents = new Map(
      holdings.map(({ name, values }) => [placeOf(this.naming.places.get(name) ?? ''), values]),
    );
    return this.dialect.positionOf?.(this.puzzle, contents, this.naming, this.position);
  }

  private reach(claim: PositionClaim, mustAgree: boolean, next?: Claim): ListProblem | undefined {
    const { puzzle, position, history } = this;
    const stated = this.positionOf(claim);
    if (stated && samePosition(stated, position)) {
      const idle = claim.isRepeat && puzzle.moves.find((move) => isIdle(puzzle.play(position, move)));
      return idle ? this.make(idle) : undefined;
    }
    const isWhole = claim.holdings.length === this.dialect.placesIn(puzzle);
    if (!mustAgree && !isWhole) return { is: 'partial-position' };
    const move = stated && !mustAgree && moveBetween(puzzle, position, stated);
    if (move) return this.make(move);
    if (stated && isWhole && this.isSearch(stated, mustAgree, next)) return { is: 'search-order' };
    if (mustAgree) return { is: history.length > 1 ? 'disagrees' : 'other-start', position };
    return { is: 'no-move-leads', position };
  }

  /**
   * Whether the list is the log of a search, which goes on from any position seen so far, and not only from the last.
   */
  private isSearch(stated: Position, isAfterMove: boolean, next?: Claim): boolean {
    const { puzzle, history } = this;
    const seen = history.map(({ position }) => position);
    const { move } = lastStep(history);
    if (isAfterMove) return seen.slice(0, -2).some((from) => move && leadsTo(puzzle, from, move, stated));
    const follows = (to?: Position): boolean =>
      seen.some((from) => to && (samePosition(from, to) || moveBetween(puzzle, from, to)));
    if (!follows(stated)) return false;
    seen.push(stated);
    return next?.is !== 'position' || follows(this.positionOf(next));
  }
}

export function playSteps<P extends Puzzle>(
  puzzle: P,
  dialect: Dialect<P>,
  listed: readonly ListedStep[],
  choices: readonly Choice[],
): Reading {
  const steps = choices.reduce((revised, { revise }) => revise?.(revised) ?? revised, listed);
  const notes = choices.flatMap(({ note }) => note ?? []);
  const naming = {
    places: new Map(choices.flatMap(({ places }) => places ?? [])),
    pieces: choices.flatMap(({ pieces }) => pieces ?? []),
  };
  // A naming that leaves a name out may be the wrong one, so no move is judged under it.
  for (const { line, claim } of steps) {
    const name = namesIn(claim).find((each) => !naming.places.has(each));
    if (name) return { history: [firstStep(puzzle)], notes, error: { is: 'unknown-place', name, line } };
  }

  const player = new Player(puzzle, dialect, naming);
  const { history, idleMoves } = player;
  let overrun: number | undefined;
  for (const [index, step] of steps.entries()) {
    const { length } = history;
    const wasSolved = length > 1 && puzzle.isSolved(player.position);
    const error = player.play(step, steps[index + 1]);
    if (wasSolved && (error || history.length > length)) overrun ??= index;
    if (error) return { history, notes, overrun, error: { ...error, line: step.line } };
  }
  const rivalNotes = choices.flatMap(({ rivalNote }) => rivalNote ?? []);
  return { history, idleMoves, overrun, notes, rivalNotes };
}
