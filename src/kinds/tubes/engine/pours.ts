// The moves from a position, by how much they waste.
//
// A move's waste is one, plus what it does to `leastMoves`: 0 if it lowers the bound, 1 if it leaves it, and 2 if it
// raises it. Only the terms of its own colour change, so the waste is read off the tubes that have that colour at the
// bottom.
//
// The search prunes by homes. Take a colour that fills just one tube. Its home is a tube that holds only that colour,
// and that it can end in, if no other such tube has the colour at its bottom. Let another tube have the colour on top.
// A solution that wastes no move of the colour sends every piece of it straight home. So it stays a solution, and
// grows no longer, if that top piece goes home at once: it always fits, and other colours only find their way clear
// sooner. Every other solution wastes a move of the colour. The search therefore has just two branches here: send the
// piece home, or pay for a wasted move now and leave the colour free until it is made. This spares it every order in
// which pieces could go home. A colour that can fill several tubes has no home, and is not pruned.
//
// The second branch is dropped where the home and that top run are all there is of the colour, and the colour does not
// fit in the run's tube and the smaller tubes together. However the two are moved about, the colour then takes up a
// tube of the home's size. Sending the run home needs just that one tube, and uncovers the other at once. For the same
// reason, a finished tube is left alone unless the colour fits elsewhere.
import type { TubePuzzle } from '../rules';
import { HIDDEN, type Colour } from '../tube';
import { without, type Catalogue, type Contents } from './contents';
import { lowestBit, type Visited } from './visited';

/** What `expand` gives for the goal. */
export const GOAL = -1;

/** Balls with less room than this, in tubes, waste so many moves that paying for each ahead only adds positions. */
const LEAST_ROOM_TO_PRUNE_BALLS = 3;

function prunedColours({ rule, sizes, largestSize, counts, endings }: TubePuzzle): number {
  const room = sizes.reduce((sum, size) => sum + size) - counts.reduce((sum, count) => sum + count);
  if (rule === 'balls' && room < LEAST_ROOM_TO_PRUNE_BALLS * largestSize) return 0;
  return endings.reduce((bits, { mostTubes }, colour) => (mostTubes === 1 ? bits | (1 << colour) : bits), 0);
}

/** Most searches end before the engine has optimised this code, so it is written to be quick without that. */
export class Pours {
  private readonly isBalls: boolean;
  /** A bit for each colour that is pruned by its home. */
  private readonly pruned: number;
  // By colour, a bit for each tube that has it on top, and for each that has a base of it. Stale where there are none.
  private readonly tops = new Int32Array(HIDDEN);
  private readonly bases = new Int32Array(HIDDEN);

  constructor(
    private readonly puzzle: TubePuzzle,
    private readonly catalogue: Catalogue,
    /** A position's flags have a bit for each colour with a wasted move paid for. */
    private readonly visited: Visited,
  ) {
    this.isBalls = puzzle.rule === 'balls';
    this.pruned = prunedColours(puzzle);
  }

  /** Adds the positions that follow one at a given cost. It returns a bit for each cost that its moves have. */
  expand(index: number, cost: number): number {
    const { visited, tops, bases } = this;
    visited.open(index);
    const { tubes, flags } = visited;
    let onTop = 0;
    let withBase = 0;
    let homes = 0;
    let shared = 0;
    let empties = 0;
    let emptySizes = 0;
    let isSorted = true;
    for (let place = 0; place < tubes.length; place++) {
      const tube = tubes[place];
      if (tube.isDone) continue;
      const bit = 1 << place;
      if (tube.runs === 0) {
        // One empty tube of each size will do.
        if ((emptySizes & (1 << tube.size)) === 0) empties |= bit;
        emptySizes |= 1 << tube.size;
        continue;
      }
      const { top, bottom } = tube;
      isSorted &&= tube.isSorted;
      tops[top] = onTop & (1 << top) ? tops[top] | bit : bit;
      onTop |= 1 << top;
      if (tube.base === 0) continue;
      shared |= withBase & (1 << bottom);
      bases[bottom] = withBase & (1 << bottom) ? bases[bottom] | bit : bit;
      withBase |= 1 << bottom;
      if (tube.runs === 1) homes |= 1 << bottom;
    }
    if (isSorted) return GOAL;

    for (let colours = homes & ~shared & ~flags & this.pruned; colours !== 0; colours &= colours - 1) {
      const colour = lowestBit(colours);
      const givers = tops[colour] & ~bases[colour];
      if (givers !== 0) return this.goHome(colour, lowestBit(givers), lowestBit(bases[colour]), cost);
    }
    let costs = 0;
    for (let colours = onTop; colours !== 0; colours &= colours - 1) {
      const colour = lowestBit(colours);
      const topped = tops[colour];
      if (empties !== 0 || (topped & (topped - 1)) !== 0)
        costs |= this.moveColour(colour, topped, empties, withBase & (1 << colour) ? bases[colour] : 0, cost);
    }
    return costs;
  }

  private goHome(colour: Colour, from: number, to: number, cost: number): number {
    const { visited, puzzle } = this;
    const giver = visited.tubes[from];
    const home = visited.tubes[to];
    if (cost === 0) {
      const amount = this.isBalls ? 1 : giver.run;
      visited.add(from, without(giver, amount), to, this.catalogue.with(home, colour, amount), visited.flags);
    } else visited.add(to, home, to, home, visited.flags | (1 << colour));
    const isAll = home.run + giver.run === home.size;
    return isAll && giver.run + giver.room < puzzle.endings[colour].overflow ? 0b01 : 0b11;
  }

  private moveColour(colour: Colour, topped: number, empties: number, bases: number, cost: number): number {
    const { visited, isBalls } = this;
    const { tubes, flags } = visited;
    const isPaid = (flags & (1 << colour)) !== 0;
    let costs = 0;
    for (let givers = topped; givers !== 0; givers &= givers - 1) {
      const from = lowestBit(givers);
      const giver = tubes[from];
      for (let takers = (topped | empties) & ~(1 << from); takers !== 0; takers &= takers - 1) {
        const to = lowestBit(takers);
        const taker = tubes[to];
        const amount = Math.min(isBalls ? 1 : giver.run, taker.room);
        if (amount === 0 || isNeedless(giver, taker, amount)) continue;
        const waste = this.wasteOf(giver, taker, amount, bases);
        const due = isPaid && waste > 0 ? waste - 1 : waste;
        costs |= 1 << due;
        if (due !== cost) continue;
        const filled = this.catalogue.with(taker, colour, amount);
        visited.add(from, without(giver, amount), to, filled, waste > 0 ? flags & ~(1 << colour) : flags);
      }
    }
    return costs;
  }

  /**
   * The pieces that need not move are, for each height, those of as many bases as the colour can fill tubes. A run of
   * water is one piece, at height 1.
   */
  private wasteOf(giver: Contents, taker: Contents, amount: number, bases: number): number {
    const { isBalls } = this;
    const { mostTubes, sizes } = this.puzzle.endings[giver.top];
    const isWhole = isBalls || amount === giver.run;
    const isNewPiece = isBalls || taker.runs === 0;
    let waste = 1 + (isNewPiece ? 1 : 0) - (isWhole ? 1 : 0);

    const leftHeight = isWhole && giver.runs === 1 && giver.base > 0 ? (isBalls ? giver.run : 1) : 0;
    if (leftHeight > 0 && this.reaching(bases, leftHeight) <= mostTubes) waste++;
    if (isNewPiece && taker.runs <= 1 && (sizes & (1 << taker.size)) !== 0) {
      const height = taker.run + 1;
      if (this.reaching(bases, height) - (height === leftHeight ? 1 : 0) < mostTubes) waste--;
    }
    return waste;
  }

  /** How many of some tubes have a base of at least this height. */
  private reaching(bases: number, height: number): number {
    let count = 0;
    for (let rest = bases; rest !== 0; rest &= rest - 1)
      if (this.visited.tubes[lowestBit(rest)].base >= height) count++;
    return count;
  }
}

/** It empties a tube of one colour into an emptier one like it. That changes nothing, or is best done the other way. */
export const isNeedless = (giver: Contents, taker: Contents, amount: number): boolean =>
  giver.runs === 1 &&
  taker.runs <= 1 &&
  amount === giver.run &&
  giver.size === taker.size &&
  taker.run < giver.run;
