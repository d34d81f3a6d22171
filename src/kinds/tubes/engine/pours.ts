// The pours from a packed position, in two sorts.
//
// A pour is useful if it lowers `leastMoves`, and otherwise wasteful: no pour raises it. Three pours are wasteful:
// one that does not fit whole, one that starts another tube of a colour already at some bottom, and one that empties
// the only tube with its colour at the bottom.
//
// The search prunes by homes. Call a plain tube a home if no other tube has its colour at the bottom, and let a mixed tube have
// that colour on top. A solution that wastes no pour of the colour never pours from the home. So it stays a
// solution, and grows no longer, if that top run goes home at once and all later runs go straight there too: other
// colours only find their way clear sooner. Every other solution wastes a pour of the colour. The search therefore
// has just two branches here: pour the run home, or pay for a wasted pour now and leave the colour free until it is
// made. This spares it every order in which runs could go home.
//
// The second branch is dropped where the home and that top run are all there is of the colour. The run lies on
// another colour, so the whole colour never fits in its tube, and however the two are poured about, some tube holds
// this colour alone. Pouring the run home needs just that one tube, and uncovers the other at once.
import type { Position } from '../../../core/puzzle';
import { coloursIn, MOST_COLOURS, type Colour } from '../rules';
import {
  contentsOf,
  countIn,
  digitAt,
  placeOfColour,
  setDigit,
  SPLITS,
  WORDS,
  type Contents,
  type Key,
  type Split,
} from './packing';
import type { Visited } from './visited';

/** In place of a home's digit, which is 0: a wasted pour of its colour has been paid for. */
export const PAID = 15;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Most searches end before the engine has optimised this code, so it is written to be quick without that. */
export class Pours {
  readonly contents: readonly (readonly Contents[])[];
  private readonly colours: readonly Colour[];
  /** The position to pour from, and its place among those visited. */
  private readonly key: Key = new Int32Array(WORDS);
  private index = 0;
  private readonly next: Key = new Int32Array(WORDS);

  // What `unpack` reads from the key.
  private readonly mixed: Contents[];
  /** By colour: a bit for each mixed tube that has it on top. */
  private readonly topped = new Int32Array(MOST_COLOURS + 1);
  private readonly splits = Array<Split>(MOST_COLOURS + 1).fill(SPLITS[0][0]);
  private hasEmpty = false;
  // A bit for each colour that is at the bottom of a mixed tube, is paid for, can be poured, or can go home.
  private buried = 0;
  private paid = 0;
  private pourable = 0;
  private homeward = 0;

  constructor(
    from: Position,
    private readonly depth: number,
    private readonly visited: Visited,
  ) {
    this.contents = from.map((tube) => contentsOf(tube, depth));
    this.mixed = this.contents.map(([nothing]) => nothing);
    this.colours = coloursIn(from);
  }

  /** Adds to those visited the positions that follow one of them at no cost, or else for one wasted pour. */
  expand(index: number, isWasteful: boolean): void {
    this.index = index;
    this.visited.read(index, this.key);
    this.unpack();
    if (this.homeward !== 0) return this.goHome(lowestBit(this.homeward), isWasteful);
    for (let colours = this.pourable; colours !== 0; colours &= colours - 1) {
      const colour = lowestBit(colours);
      const isPaid = (this.paid & (1 << colour)) !== 0;
      // A colour that is paid for makes its wasted pour at no cost.
      if (isPaid !== isWasteful) this.pourColour(colour, true, false);
      if (!isWasteful) this.pourColour(colour, false, isPaid);
    }
  }

  private unpack(): void {
    const { key, contents, colours, depth, mixed, topped, splits } = this;
    let lowCounts = 0;
    let highCounts = 0;
    let buried = 0;
    let used = 0;
    topped.fill(0);
    for (let place = 0; place < contents.length; place++) {
      const digit = digitAt(key, place);
      if (digit === 0) continue;
      const tube = (mixed[place] = contents[place][digit]);
      topped[tube.top] |= 1 << place;
      buried |= 1 << tube.bottom;
      lowCounts += tube.lowCounts;
      highCounts += tube.highCounts;
      used++;
    }
    this.buried = buried;
    this.paid = this.pourable = this.homeward = 0;
    for (let index = 0; index < colours.length; index++) {
      const colour = colours[index];
      const bit = 1 << colour;
      const amount = depth - countIn(lowCounts, highCounts, colour);
      const digit = amount === 0 ? 0 : digitAt(key, placeOfColour(colour));
      const { length } = (splits[colour] = SPLITS[amount][digit === PAID ? 0 : digit]).sizes;
      used += length;
      if (topped[colour] === 0 && length < 2) continue;
      this.pourable |= bit;
      if (digit === PAID) this.paid |= bit;
      else if (length === 1 && (buried & bit) === 0) this.homeward |= bit;
    }
    this.hasEmpty = used < contents.length;
  }

  private goHome(colour: Colour, isWasteful: boolean): void {
    const from = lowestBit(this.topped[colour]);
    const { run } = this.mixed[from];
    if (!isWasteful) this.emit(colour, 0, from, run, -1);
    // Waste can gain something only if there is more of the colour elsewhere, as shown above.
    else if (this.splits[colour].sizes[0] + run < this.depth) this.emit(colour, PAID, -1, 0, -1);
  }

  /** The wasteful pours of one colour, or else the useful ones. */
  private pourColour(colour: Colour, isWasteful: boolean, staysPaid: boolean): void {
    const { mixed } = this;
    const topped = this.topped[colour];
    const split = this.splits[colour];
    const { sizes } = split;
    const bottoms = sizes.length + ((this.buried >> colour) & 1);
    const hasBottom = bottoms > 0;
    const paid = staysPaid ? PAID : 0;

    // From a mixed tube: onto another, into an empty one, or onto a plain one.
    for (let givers = topped; givers !== 0; givers &= givers - 1) {
      const from = lowestBit(givers);
      const { run } = mixed[from];
      for (let takers = topped & ~(1 << from); takers !== 0; takers &= takers - 1) {
        const to = lowestBit(takers);
        const { room } = mixed[to];
        const isPartial = room < run;
        if (room > 0 && isPartial === isWasteful)
          this.emit(colour, paid | split.digit, from, Math.min(run, room), to);
      }
      if (this.hasEmpty && hasBottom === isWasteful) this.emit(colour, split.plus[run].digit, from, run, -1);
      if (isWasteful) continue;
      for (let taker = 0; taker < sizes.length; taker++)
        this.emit(colour, paid | split.minus[sizes[taker]].plus[sizes[taker] + run].digit, from, run, -1);
    }

    // From a plain tube: onto a mixed one, or onto another plain one. Into an empty one would change nothing.
    for (let giver = 0; giver < sizes.length; giver++) {
      const size = sizes[giver];
      const rest = split.minus[size];
      for (let takers = topped; takers !== 0; takers &= takers - 1) {
        const to = lowestBit(takers);
        const amount = Math.min(size, mixed[to].room);
        if (amount > 0 && (amount < size || bottoms === 1) === isWasteful)
          this.emit(colour, rest.plus[size - amount].digit, -1, amount, to);
      }
      if (isWasteful) continue;
      for (let taker = 0; taker < giver; taker++)
        this.emit(colour, rest.minus[sizes[taker]].plus[sizes[taker] + size].digit, -1, size, -1);
    }
  }

  /** `from` and `to` are mixed tubes, or -1 for a plain or empty one. `digit` is the colour's, afterwards. */
  private emit(colour: Colour, digit: number, from: number, amount: number, to: number): void {
    const { key, next } = this;
    for (let word = 0; word < WORDS; word++) next[word] = key[word];
    setDigit(next, placeOfColour(colour), digit);
    if (to >= 0) setDigit(next, to, digitAt(key, to) + amount);
    if (from >= 0) {
      const { run, uncovered, bottom, bottomRun } = this.mixed[from];
      setDigit(next, from, amount < run ? digitAt(key, from) - amount : uncovered);
      if (amount === run && uncovered === 0)
        setDigit(next, placeOfColour(bottom), this.splits[bottom].plus[bottomRun].digit);
    }
    this.visited.add(next, this.index);
  }
}
