import type { Chapter } from '../../core/level';

export const jugChapters: readonly Chapter[] = [
  {
    title: 'Two jugs',
    idea: 'What is left over is what you are after.',
    levels: [
      {
        name: 'The briefcase',
        flavour: 'The Die Hard challenge. The scale wants its water exact.',
        notation: 'jugs=3,5 goal=4',
        seconds: 60,
      },
      {
        name: 'Lemonade stand',
        flavour: 'The recipe says five. The cupboard has other ideas.',
        notation: 'jugs=4,7 goal=5',
      },
      {
        name: 'Half full',
        flavour: 'Optimists and pessimists agree: it has to be exactly half.',
        notation: 'jugs=5,8 goal=4',
      },
      {
        name: 'The last drop',
        flavour: 'Two big jugs, and one very small order.',
        notation: 'jugs=7,9 goal=1',
      },
      {
        name: 'Open all night',
        flavour: 'There are two ways round. One gets you home sooner.',
        notation: 'jugs=7,11 goal=2',
      },
    ],
  },
  {
    title: 'The right jug',
    idea: 'Now it matters where the water ends up.',
    levels: [
      {
        name: 'The classroom',
        flavour: 'Two in jug B earns no marks. Read the question.',
        notation: 'jugs=4,3 goal=A2',
        seconds: 60,
      },
      {
        name: 'Special delivery',
        flavour: 'The right amount at the wrong address is no delivery.',
        notation: 'jugs=4,5 goal=A2',
      },
      {
        name: 'Both hands',
        flavour: 'This time you carry both jugs home.',
        notation: 'jugs=5,6 goal=total8',
      },
      { name: 'A puddle', flavour: 'The big jug, very nearly empty.', notation: 'jugs=5,7 goal=B1' },
      {
        name: 'Room for the fish',
        flavour: 'A small fish, who insists on the large bowl.',
        notation: 'jugs=5,9 goal=B2',
      },
    ],
  },
  {
    title: 'Not a drop wasted',
    idea: 'No tap and no drain: the old sharing puzzles.',
    levels: [
      {
        name: 'A taste',
        flavour: 'Before you share the cask, draw off a little to try.',
        notation: 'jugs=8,5,3 goal=1 start=8,0,0 tap=no',
      },
      {
        name: 'Tartaglia’s balsam',
        flavour: 'Three equal shares, as Tartaglia asked in the 1500s.',
        notation: 'jugs=24,13,11,5 goal=A8,B8,C8 start=24,0,0,0 tap=no',
      },
      {
        name: 'Fair shares',
        flavour: 'Written down in the 1200s, in Albert of Stade’s chronicle.',
        notation: 'jugs=8,5,3 goal=A4,B4 start=8,0,0 tap=no',
      },
      {
        name: 'A dozen, halved',
        flavour: 'Two neighbours, one barrel, and neither trusts the other’s eye.',
        notation: 'jugs=12,8,5 goal=A6,B6 start=12,0,0 tap=no',
      },
      {
        name: 'The oil seller',
        flavour: 'Half for the customer, half for the shop.',
        notation: 'jugs=10,7,3 goal=A5,B5 start=10,0,0 tap=no',
      },
      {
        name: 'Dudeney’s poser',
        flavour: 'From Henry Dudeney’s Amusements in Mathematics.',
        notation: 'jugs=10,10,5,4 goal=C3,D3 start=10,10,0,0 tap=no',
      },
    ],
  },
  {
    title: 'The experiment',
    idea: 'Luchins’ water jars. Play them in order.',
    levels: [
      {
        name: 'First jar',
        flavour: 'Big numbers, but they come apart neatly.',
        notation: 'jugs=21,127,3 goal=100',
      },
      { name: 'Second jar', flavour: 'Does this feel familiar?', notation: 'jugs=14,163,25 goal=99' },
      { name: 'Third jar', flavour: 'You are getting good at these.', notation: 'jugs=18,43,10 goal=5' },
      {
        name: 'Force of habit',
        flavour: 'Your method still works. Is it still the best?',
        notation: 'jugs=23,49,3 goal=20',
      },
    ],
  },
  {
    title: 'Three and four jugs',
    idea: 'More jugs, more ways to go wrong.',
    levels: [
      {
        name: 'Three’s company',
        flavour: 'No two of these could do it on their own.',
        notation: 'jugs=6,10,15 goal=7',
      },
      {
        name: 'The whole shelf',
        flavour: 'Four round numbers, and one that is anything but.',
        notation: 'jugs=12,20,30,45 goal=31',
      },
      {
        name: 'Rabbits',
        flavour: 'Three Fibonacci numbers in a row, in search of a fourth.',
        notation: 'jugs=8,13,21 goal=2',
      },
      {
        name: 'Topping up',
        flavour: 'Only the largest jug has room for the answer.',
        notation: 'jugs=5,9,14 goal=11',
      },
      {
        name: 'A round dozen',
        flavour: 'One more than B can hold, and so far away.',
        notation: 'jugs=7,11,18 goal=12',
      },
    ],
  },
  {
    title: 'Exact splits',
    idea: 'Make one amount, and keep it safe while you make the next.',
    levels: [
      {
        name: 'Tea for two',
        flavour: 'Two small cups, poured exactly alike.',
        notation: 'jugs=4,7,9 goal=A2,B2',
      },
      {
        name: 'Twins',
        flavour: 'If one gets more, you will hear about it.',
        notation: 'jugs=3,5,8 goal=B4,C4',
      },
      {
        name: 'High five',
        flavour: 'Three primes, and five on either hand.',
        notation: 'jugs=7,11,13 goal=A5,B5',
      },
      {
        name: 'Three wishes',
        flavour: 'One each, and only one jug to work with at the end.',
        notation: 'jugs=5,9,13,14 goal=A1,B1,C1',
      },
      {
        name: 'The master pourer',
        flavour: 'Everything you have learned, three times over.',
        notation: 'jugs=8,11,15,19 goal=A5,B5,C5',
      },
    ],
  },
];
