import { msg } from '@lingui/core/macro';
import type { Chapter, Level } from '../../core/level';

export type Liquid = 'lemonade' | 'wine' | 'balsam' | 'tea' | 'paint' | 'oil' | 'milk' | 'potion';
export type Vessel = 'jug' | 'cask' | 'can' | 'jar' | 'cup' | 'pail' | 'amphora' | 'flask';

/** What a level has in place of water in glass jugs. */
export interface Story {
  readonly liquid?: Liquid;
  /** One for each jug. */
  readonly vessels?: readonly Vessel[];
  readonly hasMeter?: boolean;
}

const JARS: Story = { vessels: ['jar', 'jar', 'jar'] };
const WINE: Story = { liquid: 'wine', vessels: ['cask', 'jug', 'jug'] };

export const jugChapters: readonly Chapter<Level & { readonly story?: Story }>[] = [
  {
    title: msg`Water jugs`,
    idea: msg`What is left over is what you are after.`,
    ending: msg`The park is safe, and you can measure without a single mark on the jug.`,
    scenery: 'park',
    levels: [
      {
        name: msg`The briefcase`,
        knownAs: msg`The Die Hard challenge`,
        flavour: msg`The jugs have no marks, so a pour stops only when one is full or empty.`,
        discovery: msg`What is left over is a measure too: 5 − 3 leaves 2, and that 2 leads to 4.`,
        notation: 'jugs=3,5 goal=4',
        seconds: 60,
      },
      {
        name: msg`Lemonade stand`,
        flavour: msg`The recipe says five. The cupboard has other ideas.`,
        discovery: msg`Here it is quicker to pour the small jug into the large: 8 moves, against 12.`,
        notation: 'jugs=4,7 goal=5',
        scenery: 'stand',
        story: { liquid: 'lemonade' },
      },
      {
        name: msg`Topping up`,
        flavour: msg`Only the largest jug has room for the answer.`,
        discovery: msg`A third jug can save a leftover, for you to build on: 1 + 5 + 5 makes 11.`,
        notation: 'jugs=5,9,14 goal=11',
      },
      {
        name: msg`The classroom`,
        flavour: msg`Two in jug B earns no marks. Read the question.`,
        discovery: msg`Measure first, deliver later: a 2 in B is two moves from being a 2 in A.`,
        notation: 'jugs=4,3 goal=A2',
        scenery: 'classroom',
        seconds: 60,
      },
    ],
  },
  {
    title: msg`Not a drop wasted`,
    idea: msg`No tap and no drain: the old sharing puzzles.`,
    ending: msg`Every share is fair, and the cellar floor is still dry.`,
    scenery: 'cellar',
    levels: [
      {
        name: msg`A taste`,
        flavour: msg`Before you share the cask, draw off a little to try.`,
        discovery: msg`The cask, A, will do for a tap: draw 3 twice, and B takes all but 1 of the 6.`,
        notation: 'jugs=8,5,3 goal=1 start=8,0,0 tap=no',
        story: WINE,
      },
      {
        name: msg`Fair shares`,
        flavour: msg`Written down in the 1200s, in Albert of Stade’s chronicle.`,
        discovery: msg`This is the briefcase again, with the cask as both tap and drain.`,
        notation: 'jugs=8,5,3 goal=A4,B4 start=8,0,0 tap=no',
        story: WINE,
      },
      {
        name: msg`Tartaglia’s balsam`,
        flavour: msg`Three equal shares, as Tartaglia asked in the 1500s.`,
        discovery: msg`Each 8 can have a sum of its own: 24 − 11 − 5, then 13 − 5, then 3 + 5.`,
        notation: 'jugs=24,13,11,5 goal=A8,B8,C8 start=24,0,0,0 tap=no',
        scenery: 'apothecary',
        story: { liquid: 'balsam', vessels: ['amphora', 'jar', 'jar', 'jar'] },
      },
    ],
  },
  {
    title: msg`The workshop`,
    idea: msg`Three jars and large numbers. Play them in order.`,
    ending: msg`A method that works can hide a better one. Look before you pour.`,
    scenery: 'workshop',
    levels: [
      {
        name: msg`First jar`,
        flavour: msg`Big numbers, but they come apart neatly.`,
        discovery: msg`Fill B, then pour off A once and C twice: 127 − 21 − 3 − 3 = 100.`,
        notation: 'jugs=21,127,3 goal=100',
        story: JARS,
        hidesPar: true,
      },
      {
        name: msg`Second jar`,
        flavour: msg`Does this feel familiar?`,
        discovery: msg`The same method works with other numbers: 163 − 14 − 25 − 25 = 99.`,
        notation: 'jugs=14,163,25 goal=99',
        story: JARS,
        hidesPar: true,
      },
      {
        name: msg`Third jar`,
        flavour: msg`You are getting good at these.`,
        discovery: msg`Even a small amount can come from the largest jug: 43 − 18 − 10 − 10 = 5.`,
        notation: 'jugs=18,43,10 goal=5',
        story: JARS,
        hidesPar: true,
      },
      {
        name: msg`Fourth jar`,
        flavour: msg`One more, and you can hang up your apron.`,
        discovery: msg`Two moves do it: 23 − 3. In 1942 Abraham Luchins found that most people who had just practised the long way missed the short one.`,
        trap: msg`It was a trap: 23 − 3 takes two moves. In 1942 Abraham Luchins found that most people miss that, once they have practised the long way.`,
        notation: 'jugs=23,49,3 goal=20',
        story: JARS,
        hidesPar: true,
      },
    ],
  },
  {
    title: msg`Special orders`,
    idea: msg`Four customers, and no two orders alike.`,
    ending: msg`The fussiest customers in town have all gone home happy.`,
    scenery: 'market',
    levels: [
      {
        name: msg`Tea for two`,
        flavour: msg`Two small cups, poured exactly alike.`,
        discovery: msg`The pour that leaves one 2 can fill the jug that gives the other: 4 − 2, then 9 − 7.`,
        notation: 'jugs=4,7,9 goal=A2,B2',
        scenery: 'tearoom',
        story: { liquid: 'tea', vessels: ['cup', 'cup', 'jug'] },
      },
      {
        name: msg`Half done`,
        flavour: msg`The painter has measured A already. What luck!`,
        discovery: msg`The finished jar is the one that you need. Park its 2 in C and borrow it: 7 moves, against 16.`,
        notation: 'jugs=4,9,11 goal=A2,B1 start=2,0,0',
        scenery: 'studio',
        story: { liquid: 'paint', vessels: ['jar', 'jar', 'jar'] },
      },
      {
        name: msg`Both hands`,
        flavour: msg`This time you carry both pails to the roses.`,
        discovery: msg`Split a total into a full jug and the rest. Of 6 + 2, only the 2 needs measuring.`,
        notation: 'jugs=5,6 goal=total8',
        scenery: 'garden',
        story: { vessels: ['pail', 'pail'] },
      },
      {
        name: msg`Wrong way round`,
        flavour: msg`The oil seller has mixed up two orders.`,
        discovery: msg`Just 2 has to cross from A to B, yet the way begins by taking all there is out of B.`,
        notation: 'jugs=12,11,3 goal=A5,B7 start=7,5,0 tap=no',
        story: { liquid: 'oil', vessels: ['amphora', 'amphora', 'jug'] },
      },
    ],
  },
  {
    title: msg`Can it be done?`,
    idea: msg`Some of these are impossible. Solve each one, or call it.`,
    ending: msg`You can now tell a hard puzzle from a hopeless one, often without pouring a drop.`,
    scenery: 'harbour',
    levels: [
      {
        name: msg`A tall tale`,
        flavour: msg`The old sailor swears that he did it once.`,
        discovery: msg`Both sizes are multiples of 3. Filling, emptying and pouring only ever add or take away threes.`,
        notation: 'jugs=9,15 goal=10',
        mayBeImpossible: true,
      },
      {
        name: msg`Common ground`,
        flavour: msg`Two even jugs. The harbour master has her doubts.`,
        discovery: msg`A common divisor stops only what it does not divide. Halve everything: this is 6 from 5 and 7.`,
        notation: 'jugs=10,14 goal=12',
        mayBeImpossible: true,
      },
      {
        name: msg`Three’s company`,
        flavour: msg`Three jugs with too much in common.`,
        discovery: msg`Any two of these jugs make only multiples of 2, of 3 or of 5. For 7 you need all three.`,
        notation: 'jugs=6,10,15 goal=7',
        mayBeImpossible: true,
      },
      {
        name: msg`All hands`,
        flavour: msg`Surely a third jug always helps.`,
        discovery: msg`More jugs help only if they break the pattern. These all count in sevens.`,
        notation: 'jugs=14,21,35 goal=20',
        mayBeImpossible: true,
      },
      {
        name: msg`Half measures`,
        flavour: msg`Each amount is easy enough by itself.`,
        discovery: msg`Divisors are not the only obstacle. Ask what the last move could have been.`,
        notation: 'jugs=4,7 goal=A2,B5',
        mayBeImpossible: true,
      },
      {
        name: msg`The stowaway`,
        flavour: msg`Even jugs, an odd order, and something left in the bottom.`,
        discovery: msg`The water that you start with counts too. That 1 is all that is odd here, so never lose it.`,
        notation: 'jugs=8,14 goal=11 start=1,0',
        mayBeImpossible: true,
      },
    ],
  },
  {
    title: msg`The dry country`,
    idea: msg`First no tap, then no drain. Every drop counts.`,
    ending: msg`You have crossed the desert, and you know where every drop went.`,
    scenery: 'desert',
    levels: [
      {
        name: msg`The angels’ share`,
        flavour: msg`Every cask loses a little. This one, exactly.`,
        discovery: msg`Measure what goes, not what stays: to keep 9 of 11, tip out exactly 2.`,
        notation: 'jugs=11,7,4 goal=total9 start=11,0,0 tap=no drain=yes',
        story: WINE,
      },
      {
        name: msg`One too many`,
        flavour: msg`Two equal shares, from a cask that will not halve.`,
        discovery: msg`Tip out exactly 1, and what is left is a puzzle that you know: Fair shares.`,
        notation: 'jugs=9,5,3 goal=A4,B4 start=9,0,0 tap=no drain=yes',
        story: WINE,
      },
      {
        name: msg`On the meter`,
        flavour: msg`Every drop from the tap goes on the bill.`,
        discovery: msg`A top-up measures what comes in. The tap gives 5, then 1, then 1 more.`,
        notation: 'jugs=4,5,8 goal=total7 drain=no',
        story: { hasMeter: true },
      },
      {
        name: msg`Leftovers`,
        flavour: msg`Nowhere to put the waste, and two orders to fill.`,
        discovery: msg`Waste water can be used again: top it up at the tap, and it is a full jug.`,
        notation: 'jugs=5,7,10 goal=B3,C3 drain=no',
      },
    ],
  },
  {
    title: msg`Exact splits`,
    idea: msg`Several amounts at once, and each puzzle has its own way in.`,
    ending: msg`From one briefcase in a park to the top of the world. You are the master pourer.`,
    scenery: 'summit',
    levels: [
      {
        name: msg`Three heirs`,
        flavour: msg`One cask in the will, and no cup of the right size.`,
        discovery: msg`The last share needs no measuring. Once two are right, it is all that is left.`,
        notation: 'jugs=12,8,6,3 goal=4,4,4 start=12,0,0,0 tap=no',
        scenery: 'vineyard',
        story: { liquid: 'wine', vessels: ['cask', 'jug', 'jug', 'jug'] },
      },
      {
        name: msg`Dudeney’s poser`,
        flavour: msg`Two cans of milk and two customers, from Henry Dudeney.`,
        discovery: msg`A big can is a measure too, when it is nearly full: it takes just what it has room for.`,
        notation: 'jugs=10,10,5,4 goal=C3,D3 start=10,10,0,0 tap=no',
        scenery: 'farm',
        story: { liquid: 'milk', vessels: ['can', 'can', 'pail', 'pail'] },
      },
      {
        name: msg`The genie’s bargain`,
        flavour: msg`Four full flasks of potion, and you may keep only a little.`,
        discovery: msg`When all is full, room is what you measure with. Begin by throwing the largest flask’s potion away.`,
        notation: 'jugs=4,8,12,13 goal=3,2,1 start=4,8,12,13 tap=no drain=yes',
        scenery: 'cave',
        story: { liquid: 'potion', vessels: ['flask', 'flask', 'flask', 'flask'] },
      },
      {
        name: msg`The master pourer`,
        flavour: msg`Everything you have learned, three times over.`,
        discovery: msg`Two fills are enough, and nothing need be tipped out: 15 + 19 is 5 + 5 + 5 + 19.`,
        notation: 'jugs=8,11,15,19 goal=A5,B5,C5',
      },
    ],
  },
];
