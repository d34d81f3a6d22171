// Plays a list's steps under one naming.
import { firstStep, lastStep, MOST_IMPORTED_MOVES, type Step } from '../core/history';
import { moveBetween, placeOf, samePosition, type Move, type Position, type Puzzle } from '../core/puzzle';
import { namesIn, type PositionClaim, type ListedStep } from './claims';
import type { Choice, Dialect, Naming } from './dialect';
import type { Fault, Reading } from './reading';

const isIdle = (played: ReturnType<Puzzle['play']>): boolean => !played.ok && played.fault.isIdle === true;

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

  private get position(): Position {
    return lastStep(this.history).position;
  }

  play({ line, claim }: ListedStep, next?: ListedStep): Fault | undefined {
    const mustAgree = this.hasMoved || (next?.line === line && next.claim.is === 'move');
    this.hasMoved = claim.is === 'move';
    if (claim.is === 'position') return this.reach(claim, mustAgree);
    if (claim.is === 'unclear') return undefined;
    const move = this.dialect.moveOf(this.puzzle, claim, this.naming, this.position);
    return move.ok ? this.make(move.value) : move.fault;
  }

  private make(move: Move): Fault | undefined {
    if (this.history.length > MOST_IMPORTED_MOVES) return { is: 'too-many-moves', most: MOST_IMPORTED_MOVES };
    const played = this.puzzle.play(this.position, move);
    if (!played.ok && !isIdle(played)) return { is: 'refused', refusal: played.fault };
    if (!played.ok) this.idleMoves.push(this.history.length);
    const position = played.ok ? played.value : this.position;
    this.history.push({ move, position, count: BigInt(this.history.length) });
    return undefined;
  }

  private reach({ holdings, isRepeat }: PositionClaim, mustAgree: boolean): Fault | undefined {
    const { puzzle, naming, position } = this;
    const contents = new Map(
      holdings.map(({ name, values }) => [placeOf(naming.places.get(name) ?? ''), values]),
    );
    const stated = this.dialect.positionOf(puzzle, contents, naming, position);
    if (stated && samePosition(stated, position)) {
      const idle = isRepeat && puzzle.moves.find((move) => isIdle(puzzle.play(position, move)));
      return idle ? this.make(idle) : undefined;
    }
    if (mustAgree) return { is: this.history.length > 1 ? 'disagrees' : 'other-start', position };
    if (holdings.length < this.dialect.placesIn(puzzle)) return { is: 'partial-position' };
    const move = stated && moveBetween(puzzle, position, stated);
    return move ? this.make(move) : { is: 'no-move-leads', position };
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
    firstDisc: choices.find(({ firstDisc }) => firstDisc !== undefined)?.firstDisc ?? 1,
  };
  // A naming that leaves a name out may be the wrong one, so no move is judged under it.
  for (const { line, claim } of steps) {
    const name = namesIn(claim).find((each) => !naming.places.has(each));
    if (name) return { history: [firstStep(puzzle)], notes, fault: { is: 'unknown-place', name, line } };
  }

  const player = new Player(puzzle, dialect, naming);
  for (const [index, step] of steps.entries()) {
    const fault = player.play(step, steps[index + 1]);
    if (fault) return { history: player.history, notes, fault: { ...fault, line: step.line } };
  }
  const rivalNotes = choices.flatMap(({ rivalNote }) => rivalNote ?? []);
  return { history: player.history, idleMoves: player.idleMoves, notes, rivalNotes };
}
