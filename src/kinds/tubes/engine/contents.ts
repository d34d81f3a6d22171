// Numbers each thing that a tube can hold, so that a position packs into 16 bits for each tube.
//
// A move never puts one colour on another. So a tube holds either one colour, or some of the runs that it began with
// and a top run of a new length. That makes a few hundred contents in a puzzle, and each is described only once.
import type { Position } from '../../../core/puzzle';
import { canEndIn } from '../endings';
import type { TubePuzzle } from '../rules';
import { HIDDEN, unitsOf, withUnit, type Colour, type Tube } from '../tube';

/** What a tube of one size holds. Tubes with the same contents are interchangeable. */
export interface Contents {
  readonly id: number;
  /** A position's hash is the sum of these, and so does not depend on the order of its tubes. */
  readonly hash: number;
  readonly tube: Tube;
  readonly size: number;
  readonly room: number;
  readonly top: Colour;
  /** The length of the top run, and the number of runs. Both are 0 in an empty tube. */
  readonly run: number;
  readonly runs: number;
  readonly bottom: Colour;
  /** The length of the bottom run, if its colour can end in a tube of this size, and otherwise 0. */
  readonly base: number;
  /** Empty or finished. */
  readonly isSorted: boolean;
  /** Finished, and no shortest solution moves it again. */
  readonly isDone: boolean;
  /** With one unit fewer, and with one more of the top colour. */
  readonly less: Contents | undefined;
  more: Contents | undefined;
}

function scrambled(id: number): number {
  const mixed = Math.imul(id + 1, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  // Small enough for the engine to keep as an integer.
  return (again ^ (again >>> 13)) >> 1;
}

export function without(contents: Contents, amount: number): Contents {
  let rest = contents;
  for (let unit = 0; unit < amount; unit++) rest = rest.less ?? rest;
  return rest;
}

export class Catalogue {
  /** By id. */
  readonly all: Contents[] = [];
  private readonly emptyBySize: Contents[] = [];
  /** Contents whose top run is one unit long, by what is under that unit and by its colour. */
  private readonly newRuns = new Map<number, Contents>();

  constructor(private readonly puzzle: TubePuzzle) {}

  contentsOf(position: Position): Contents[] {
    return position.map((tube, place) =>
      unitsOf(tube).reduce(
        (below, colour) => this.with(below, colour, 1),
        this.empty(this.puzzle.sizes[place]),
      ),
    );
  }

  with(contents: Contents, colour: Colour, amount: number): Contents {
    let filled = contents;
    for (let unit = 0; unit < amount; unit++)
      filled =
        filled.top === colour ? (filled.more ??= this.add(filled, colour)) : this.newRun(filled, colour);
    return filled;
  }

  private newRun(below: Contents, colour: Colour): Contents {
    const key = below.id * HIDDEN + colour;
    let contents = this.newRuns.get(key);
    if (!contents) this.newRuns.set(key, (contents = this.add(below, colour)));
    return contents;
  }

  private empty(size: number): Contents {
    const id = this.all.length;
    return (this.emptyBySize[size] ??= this.all[id] =
      {
        id,
        hash: scrambled(id),
        tube: 0,
        size,
        room: size,
        top: 0,
        run: 0,
        runs: 0,
        bottom: 0,
        base: 0,
        isSorted: true,
        isDone: false,
        less: undefined,
        more: undefined,
      });
  }

  private add(below: Contents, colour: Colour): Contents {
    const id = this.all.length;
    const { size } = below;
    const ending = this.puzzle.endings[colour];
    const run = below.top === colour ? below.run + 1 : 1;
    const runs = below.top === colour ? below.runs : below.runs + 1;
    const canStay = colour !== HIDDEN && canEndIn(ending, size);
    const isSorted = canStay && run === size;
    return (this.all[id] = {
      id,
      hash: scrambled(id),
      tube: withUnit(below.tube, colour),
      size,
      room: below.room - 1,
      top: colour,
      run,
      runs,
      bottom: runs === 1 ? colour : below.bottom,
      base: runs === 1 && canStay ? run : below.base,
      isSorted,
      isDone: isSorted && ending.overflow > 0,
      less: below,
      more: undefined,
    });
  }
}
