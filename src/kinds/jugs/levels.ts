import { msg } from '@lingui/core/macro';
import type { Chapter } from '../../core/level';

export const jugChapters: readonly Chapter[] = [
  {
    title: msg`Water jugs`,
    idea: msg`What is left over is what you are after.`,
    scenery: 'park',
    levels: [
      {
        name: msg`The briefcase`,
        flavour: msg`The Die Hard challenge. The scale wants its water exact.`,
        discovery: msg`What is left over is a measure too: 5 − 3 leaves 2, and that 2 leads to 4.`,
        notation: 'jugs=3,5 goal=4',
        seconds: 60,
      },
      {
        name: msg`Lemonade stand`,
        flavour: msg`The recipe says five. The cupboard has other ideas.`,
        discovery: msg`Here it is quicker to pour the small jug into the large: 8 moves, against 12.`,
        notation: 'jugs=4,7 goal=5',
      },
      {
        name: msg`Topping up`,
        flavour: msg`Only the largest jug has room for the answer.`,
        discovery: msg`A third jug can save a leftover, for you to build on: 1 + 5 + 5 makes 11.`,
        notation: 'jugs=5,9,14 goal=11',
      },
    ],
  },
  {
    title: msg`Not a drop wasted`,
    idea: msg`No tap and no drain: the old sharing puzzles.`,
    scenery: 'cellar',
    levels: [
      {
        name: msg`A taste`,
        flavour: msg`Before you share the cask, draw off a little to try.`,
        discovery: msg`The cask, A, will do for a tap: draw 3 twice, and B takes all but 1 of the 6.`,
        notation: 'jugs=8,5,3 goal=1 start=8,0,0 tap=no',
      },
      {
        name: msg`Tartaglia’s balsam`,
        flavour: msg`Three equal shares, as Tartaglia asked in the 1500s.`,
        discovery: msg`Each 8 can have a sum of its own: 24 − 11 − 5, then 13 − 5, then 3 + 5.`,
        notation: 'jugs=24,13,11,5 goal=A8,B8,C8 start=24,0,0,0 tap=no',
      },
      {
        name: msg`Fair shares`,
        flavour: msg`Written down in the 1200s, in Albert of Stade’s chronicle.`,
        discovery: msg`This is the briefcase again, with the cask as both tap and drain.`,
        notation: 'jugs=8,5,3 goal=A4,B4 start=8,0,0 tap=no',
      },
    ],
  },
  {
    title: msg`Special orders`,
    idea: msg`Read each goal closely.`,
    scenery: 'park',
    levels: [
      {
        name: msg`Wrong address`,
        flavour: msg`The same two jugs, and a fussier customer.`,
        discovery: msg`Measure first, deliver later: the 1 is made in A, and two more moves bring it to B.`,
        notation: 'jugs=3,5 goal=B1',
      },
      {
        name: msg`Three’s company`,
        flavour: msg`Three jugs with too much in common.`,
        discovery: msg`Any two of these jugs make only multiples of 2, of 3 or of 5. For 7 you need all three.`,
        notation: 'jugs=6,10,15 goal=7',
      },
      {
        name: msg`Tea for two`,
        flavour: msg`Two small cups, poured exactly alike.`,
        discovery: msg`The pour that leaves one 2 can fill the jug that gives the other: 4 − 2, then 9 − 7.`,
        notation: 'jugs=4,7,9 goal=A2,B2',
      },
      {
        name: msg`Both hands`,
        flavour: msg`This time you carry both jugs home.`,
        discovery: msg`Split a total into a full jug and the rest. Of 6 + 2, only the 2 needs measuring.`,
        notation: 'jugs=5,6 goal=total8',
      },
    ],
  },
  {
    title: msg`The experiment`,
    idea: msg`Luchins’ water jars. Play them in order.`,
    scenery: 'workshop',
    levels: [
      {
        name: msg`First jar`,
        flavour: msg`Big numbers, but they come apart neatly.`,
        discovery: msg`Fill B, then pour off A once and C twice: 127 − 21 − 3 − 3 = 100.`,
        notation: 'jugs=21,127,3 goal=100',
        hidesPar: true,
      },
      {
        name: msg`Second jar`,
        flavour: msg`Does this feel familiar?`,
        discovery: msg`The same method works with other numbers: 163 − 14 − 25 − 25 = 99.`,
        notation: 'jugs=14,163,25 goal=99',
        hidesPar: true,
      },
      {
        name: msg`Third jar`,
        flavour: msg`You are getting good at these.`,
        discovery: msg`Even a small amount can come from the largest jug: 43 − 18 − 10 − 10 = 5.`,
        notation: 'jugs=18,43,10 goal=5',
        hidesPar: true,
      },
      {
        name: msg`Force of habit`,
        flavour: msg`One more, and the experiment is over.`,
        discovery: msg`Two moves do it: 23 − 3. In 1942 Abraham Luchins found that most people who had just practised the long way missed the short one.`,
        notation: 'jugs=23,49,3 goal=20',
        hidesPar: true,
      },
    ],
  },
  {
    title: msg`Down the drain`,
    idea: msg`No tap: what you tip out is gone for good.`,
    scenery: 'cellar',
    levels: [
      {
        name: msg`Spillage`,
        flavour: msg`The cellarer will not mind a little on the floor.`,
        discovery: msg`Pouring back would undo your work. The drain lets you go on: 11 − 3 − 2 − 2 = 4.`,
        notation: 'jugs=11,3,2 goal=4 start=11,0,0 tap=no drain=yes',
      },
      {
        name: msg`The angels’ share`,
        flavour: msg`Every cask loses a little. This one, exactly.`,
        discovery: msg`Measure what goes, not what stays: to keep 5 of 7, tip out exactly 2.`,
        notation: 'jugs=7,4,3 goal=total5 start=7,0,0 tap=no drain=yes',
      },
      {
        name: msg`One too many`,
        flavour: msg`Two equal shares, from a cask that will not halve.`,
        discovery: msg`Tip out exactly 1, and what is left is a puzzle that you know: Fair shares.`,
        notation: 'jugs=9,5,3 goal=A4,B4 start=9,0,0 tap=no drain=yes',
      },
    ],
  },
  {
    title: msg`A blocked drain`,
    idea: msg`Whatever you draw, you keep.`,
    scenery: 'workshop',
    levels: [
      {
        name: msg`The bucket`,
        flavour: msg`You have met these jugs. The bucket is new.`,
        discovery: msg`A spare jug will do for a drain. The rest is the briefcase.`,
        notation: 'jugs=3,5,8 goal=4 drain=no',
      },
      {
        name: msg`Leftovers`,
        flavour: msg`Nowhere to put the waste, and two orders to fill.`,
        discovery: msg`Waste water can be used again: top it up at the tap, and it is a full jug.`,
        notation: 'jugs=3,6,7 goal=B4,C4 drain=no',
      },
      {
        name: msg`On the meter`,
        flavour: msg`Every drop from the tap goes on the bill.`,
        discovery: msg`A top-up measures what comes in. The tap gives 5, then 1, then 1 more.`,
        notation: 'jugs=4,5,8 goal=total7 drain=no',
      },
    ],
  },
  {
    title: msg`Exact splits`,
    idea: msg`Make one amount, and keep it safe while you make the next.`,
    scenery: 'cellar',
    levels: [
      {
        name: msg`Two of a kind`,
        flavour: msg`A matching pair, in whichever jugs you like.`,
        discovery: msg`What you pour off is useful too: the two 3s that leave one 1 also make the other.`,
        notation: 'jugs=3,5,7 goal=1,1',
      },
      {
        name: msg`Three bears`,
        flavour: msg`A large helping, a middling one and a tiny one.`,
        discovery: msg`One pour can finish two amounts: the last one here splits 4 into 3 and 1.`,
        notation: 'jugs=3,4,7 goal=3,2,1',
      },
      {
        name: msg`Three heirs`,
        flavour: msg`One cask in the will, and no cup of the right size.`,
        discovery: msg`The last share needs no measuring. Once two are right, it is all that is left.`,
        notation: 'jugs=9,7,4,2 goal=3,3,3 start=9,0,0,0 tap=no',
      },
      {
        name: msg`Dudeney’s poser`,
        flavour: msg`From Henry Dudeney’s Amusements in Mathematics.`,
        discovery: msg`A big jug is a measure too, when it is nearly full: it takes just what it has room for.`,
        notation: 'jugs=10,10,5,4 goal=C3,D3 start=10,10,0,0 tap=no',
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
