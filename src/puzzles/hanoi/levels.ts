import type { Chapter } from '../../core/level';

export const hanoiChapters: readonly Chapter[] = [
  {
    title: 'Small towers',
    idea: 'To move a tower, first move a smaller one.',
    levels: [
      {
        name: 'Three discs',
        flavour: 'Every tall tower has this one inside it.',
        notation: 'hanoi=3',
      },
      {
        name: 'One more',
        flavour: 'You know how to move three. You will need to, twice.',
        notation: 'hanoi=4',
      },
      {
        name: 'The rhythm',
        flavour: 'Keep an eye on the smallest disc. It has a routine.',
        notation: 'hanoi=5',
      },
    ],
  },
  {
    title: 'Scrambled discs',
    idea: 'Think from the largest disc down.',
    levels: [
      { name: 'After the cat', flavour: 'Somebody has been on the table.', notation: 'hanoi=4 start=CBAB' },
      {
        name: 'In the way',
        flavour: 'Being on the right peg is not the same as being home.',
        notation: 'hanoi=4 start=BACA',
      },
      {
        name: 'Spring cleaning',
        flavour: 'It has to get messier before it gets tidy.',
        notation: 'hanoi=5 start=ACBAB',
      },
    ],
  },
  {
    title: 'The disc that moves twice',
    idea: 'The direct way is not always the short one.',
    levels: [
      {
        name: 'Changing places',
        flavour: 'The obvious plan works, and is not the best.',
        notation: 'hanoi=3 start=CCA goal=AAC',
      },
      {
        name: 'The scenic route',
        flavour: 'Let the heavy one do the walking.',
        notation: 'hanoi=4 start=BCCA goal=BAAC',
      },
    ],
  },
  {
    title: 'Four pegs',
    idea: 'A spare peg changes everything.',
    levels: [
      {
        name: 'Elbow room',
        flavour: 'The same four discs, and somewhere new to put them.',
        notation: 'hanoi=4 pegs=4',
      },
      {
        name: 'Divide and conquer',
        flavour: 'Park a small tower. The question is how small.',
        notation: 'hanoi=6 pegs=4',
      },
    ],
  },
];
