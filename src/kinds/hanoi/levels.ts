import { msg } from '@lingui/core/macro';
import type { Chapter } from '../../core/level';

export const hanoiChapters: readonly Chapter[] = [
  {
    title: msg`The Tower of Hanoi`,
    idea: msg`To move a tower, first move a smaller one.`,
    ending: msg`In the legend there are 64 discs, and the world ends when they are moved. Four will do for today.`,
    scenery: 'temple',
    levels: [
      {
        name: msg`Three discs`,
        flavour: msg`Every tall tower has this one inside it.`,
        discovery: msg`Two discs step aside, the largest crosses, and the two follow: 3 + 1 + 3 moves.`,
        notation: 'hanoi=3',
      },
      {
        name: msg`One more`,
        flavour: msg`You know how to move three. You will need to, twice.`,
        discovery: msg`Moving four discs is moving three, twice, with one move between: 7 + 1 + 7.`,
        notation: 'hanoi=4',
      },
      {
        name: msg`After the cat`,
        flavour: msg`Somebody has been on the table.`,
        discovery: msg`However messy the start, ask what the largest disc needs: here, all the rest on A.`,
        notation: 'hanoi=4 start=CBAB',
        scenery: 'cat',
      },
    ],
  },
  {
    title: msg`More towers`,
    idea: msg`Think from the largest disc down.`,
    ending: msg`However the discs lie, you know which one to ask first.`,
    scenery: 'garden',
    levels: [
      {
        name: msg`Odds and evens`,
        flavour: msg`One tower goes in, and two come out.`,
        discovery: msg`Skip any disc that is home already: once disc 4 has moved, disc 3 can stay put.`,
        notation: 'hanoi=4 goal=BCBC',
      },
      {
        name: msg`In the way`,
        flavour: msg`Being on the right peg is not the same as being home.`,
        discovery: msg`Disc 3 starts on the right peg and still has to leave: disc 4 belongs under it.`,
        notation: 'hanoi=4 start=BACA',
      },
      {
        name: msg`Changing places`,
        flavour: msg`The obvious plan works, and is not the best.`,
        discovery: msg`Moving the largest disc twice takes 5 moves in all. Moving it only once takes 7.`,
        notation: 'hanoi=3 start=CCA goal=AAC',
      },
      {
        name: msg`The scenic route`,
        flavour: msg`Let the heavy one do the walking.`,
        discovery: msg`A detour needs clearing too: disc 1 leaves home, so that disc 4 can go round by B.`,
        notation: 'hanoi=4 start=BCCA goal=BAAC',
      },
    ],
  },
  {
    title: msg`The fairground`,
    idea: msg`The same discs, and new rules at every stall.`,
    ending: msg`You have been on every ride, and not one disc fell off.`,
    scenery: 'fair',
    levels: [
      {
        name: msg`No jumping`,
        flavour: msg`Only two discs. How long can it take?`,
        discovery: msg`Disc 2 crosses in two steps, so disc 1 has to cross three times to dodge it.`,
        notation: 'hanoi=2 rule=adjacent',
      },
      {
        name: msg`The carousel`,
        flavour: msg`Three discs, and the ride only turns one way.`,
        discovery: msg`There is no stepping aside here. Disc 2 starts at home, and making way costs it a whole lap.`,
        notation: 'hanoi=3 rule=cyclic start=BCB',
        scenery: 'carousel',
      },
      {
        name: msg`Elbow room`,
        flavour: msg`The same four discs, and somewhere new to put them.`,
        discovery: msg`With a fourth peg, discs can wait side by side: 9 moves in place of 15.`,
        notation: 'hanoi=4 pegs=4',
      },
      {
        name: msg`Divide and conquer`,
        flavour: msg`Park a small tower. The question is how small.`,
        discovery: msg`Park three discs, move the other three without that peg, then fetch them: 5 + 7 + 5.`,
        notation: 'hanoi=6 pegs=4',
      },
    ],
  },
];
