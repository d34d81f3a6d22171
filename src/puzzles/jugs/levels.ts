import { msg } from '@lingui/core/macro';
import type { Chapter } from '../../core/level';

export const jugChapters: readonly Chapter[] = [
  {
    title: msg`Water jugs`,
    idea: msg`What is left over is what you are after.`,
    setting: 'park',
    levels: [
      {
        name: msg`The briefcase`,
        flavour: msg`The Die Hard challenge. The scale wants its water exact.`,
        notation: 'jugs=3,5 goal=4',
        seconds: 60,
      },
      {
        name: msg`Lemonade stand`,
        flavour: msg`The recipe says five. The cupboard has other ideas.`,
        notation: 'jugs=4,7 goal=5',
      },
      {
        name: msg`Topping up`,
        flavour: msg`Only the largest jug has room for the answer.`,
        notation: 'jugs=5,9,14 goal=11',
      },
    ],
  },
  {
    title: msg`Not a drop wasted`,
    idea: msg`No tap and no drain: the old sharing puzzles.`,
    setting: 'cellar',
    levels: [
      {
        name: msg`A taste`,
        flavour: msg`Before you share the cask, draw off a little to try.`,
        notation: 'jugs=8,5,3 goal=1 start=8,0,0 tap=no',
      },
      {
        name: msg`Tartaglia’s balsam`,
        flavour: msg`Three equal shares, as Tartaglia asked in the 1500s.`,
        notation: 'jugs=24,13,11,5 goal=A8,B8,C8 start=24,0,0,0 tap=no',
      },
      {
        name: msg`Fair shares`,
        flavour: msg`Written down in the 1200s, in Albert of Stade’s chronicle.`,
        notation: 'jugs=8,5,3 goal=A4,B4 start=8,0,0 tap=no',
      },
    ],
  },
  {
    title: msg`Special orders`,
    idea: msg`Read each goal closely.`,
    setting: 'park',
    levels: [
      {
        name: msg`Wrong address`,
        flavour: msg`The same two jugs, and a fussier customer.`,
        notation: 'jugs=3,5 goal=B1',
      },
      {
        name: msg`Three’s company`,
        flavour: msg`Three jugs with too much in common.`,
        notation: 'jugs=6,10,15 goal=7',
      },
      {
        name: msg`Tea for two`,
        flavour: msg`Two small cups, poured exactly alike.`,
        notation: 'jugs=4,7,9 goal=A2,B2',
      },
      {
        name: msg`Both hands`,
        flavour: msg`This time you carry both jugs home.`,
        notation: 'jugs=5,6 goal=total8',
      },
    ],
  },
  {
    title: msg`The experiment`,
    idea: msg`Luchins’ water jars. Play them in order.`,
    setting: 'workshop',
    levels: [
      {
        name: msg`First jar`,
        flavour: msg`Big numbers, but they come apart neatly.`,
        notation: 'jugs=21,127,3 goal=100',
        hidesPar: true,
      },
      {
        name: msg`Second jar`,
        flavour: msg`Does this feel familiar?`,
        notation: 'jugs=14,163,25 goal=99',
        hidesPar: true,
      },
      {
        name: msg`Third jar`,
        flavour: msg`You are getting good at these.`,
        notation: 'jugs=18,43,10 goal=5',
        hidesPar: true,
      },
      {
        name: msg`Force of habit`,
        flavour: msg`One more, and the experiment is over.`,
        notation: 'jugs=23,49,3 goal=20',
        hidesPar: true,
      },
    ],
  },
  {
    title: msg`Down the drain`,
    idea: msg`No tap: what you tip out is gone for good.`,
    setting: 'cellar',
    levels: [
      {
        name: msg`Spillage`,
        flavour: msg`The cellarer will not mind a little on the floor.`,
        notation: 'jugs=11,3,2 goal=4 start=11,0,0 tap=no drain=yes',
      },
      {
        name: msg`The angels’ share`,
        flavour: msg`Every cask loses a little. This one, exactly.`,
        notation: 'jugs=7,4,3 goal=total5 start=7,0,0 tap=no drain=yes',
      },
      {
        name: msg`One too many`,
        flavour: msg`Two equal shares, from a cask that will not halve.`,
        notation: 'jugs=9,5,3 goal=A4,B4 start=9,0,0 tap=no drain=yes',
      },
    ],
  },
  {
    title: msg`A blocked drain`,
    idea: msg`Whatever you draw, you keep.`,
    setting: 'workshop',
    levels: [
      {
        name: msg`The bucket`,
        flavour: msg`You have met these jugs. The bucket is new.`,
        notation: 'jugs=3,5,8 goal=4 drain=no',
      },
      {
        name: msg`Leftovers`,
        flavour: msg`Nowhere to put the waste, and two orders to fill.`,
        notation: 'jugs=3,6,7 goal=B4,C4 drain=no',
      },
      {
        name: msg`On the meter`,
        flavour: msg`Every drop from the tap goes on the bill.`,
        notation: 'jugs=4,5,8 goal=total7 drain=no',
      },
    ],
  },
  {
    title: msg`Exact splits`,
    idea: msg`Make one amount, and keep it safe while you make the next.`,
    setting: 'cellar',
    levels: [
      {
        name: msg`Two of a kind`,
        flavour: msg`A matching pair, in whichever jugs you like.`,
        notation: 'jugs=3,5,7 goal=1,1',
      },
      {
        name: msg`Three bears`,
        flavour: msg`A large helping, a middling one and a tiny one.`,
        notation: 'jugs=3,4,7 goal=3,2,1',
      },
      {
        name: msg`Three heirs`,
        flavour: msg`One cask in the will, and no cup of the right size.`,
        notation: 'jugs=9,7,4,2 goal=3,3,3 start=9,0,0,0 tap=no',
      },
      {
        name: msg`Dudeney’s poser`,
        flavour: msg`From Henry Dudeney’s Amusements in Mathematics.`,
        notation: 'jugs=10,10,5,4 goal=C3,D3 start=10,10,0,0 tap=no',
      },
      {
        name: msg`The master pourer`,
        flavour: msg`Everything you have learned, three times over.`,
        notation: 'jugs=8,11,15,19 goal=A5,B5,C5',
      },
    ],
  },
];
