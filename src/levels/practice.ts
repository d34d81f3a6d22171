import { msg } from '@lingui/core/macro';
import type { Chapter } from '../core/level';

/** Levels whose idea the main path has already. */
export const PRACTICE: Chapter = {
  title: msg`More practice`,
  idea: msg`Ideas that you know, with other numbers.`,
  levels: [
    {
      name: msg`The classroom`,
      flavour: msg`Two in jug B earns no marks. Read the question.`,
      notation: 'jugs=4,3 goal=A2',
      seconds: 60,
    },
    {
      name: msg`Half full`,
      flavour: msg`Optimists and pessimists agree: it has to be exactly half.`,
      notation: 'jugs=5,8 goal=4',
    },
    {
      name: msg`The last drop`,
      flavour: msg`Two big jugs, and one very small order.`,
      notation: 'jugs=7,9 goal=1',
    },
    {
      name: msg`Open all night`,
      flavour: msg`There are two ways round. One gets you home sooner.`,
      notation: 'jugs=7,11 goal=2',
    },
    {
      name: msg`Special delivery`,
      flavour: msg`The right amount at the wrong address is no delivery.`,
      notation: 'jugs=4,5 goal=A2',
    },
    { name: msg`A puddle`, flavour: msg`The big jug, very nearly empty.`, notation: 'jugs=5,7 goal=B1' },
    {
      name: msg`Room for the fish`,
      flavour: msg`A small fish, who insists on the large bowl.`,
      notation: 'jugs=5,9 goal=B2',
    },
    {
      name: msg`A dozen, halved`,
      flavour: msg`Two neighbours, one barrel, and neither trusts the other’s eye.`,
      notation: 'jugs=12,8,5 goal=A6,B6 start=12,0,0 tap=no',
    },
    {
      name: msg`The oil seller`,
      flavour: msg`Half for the customer, half for the shop.`,
      notation: 'jugs=10,7,3 goal=A5,B5 start=10,0,0 tap=no',
    },
    {
      name: msg`The whole shelf`,
      flavour: msg`Four round numbers, and one that is anything but.`,
      notation: 'jugs=12,20,30,45 goal=31',
    },
    {
      name: msg`Rabbits`,
      flavour: msg`Three Fibonacci numbers in a row, in search of a fourth.`,
      notation: 'jugs=8,13,21 goal=2',
    },
    {
      name: msg`A round dozen`,
      flavour: msg`One more than B can hold, and so far away.`,
      notation: 'jugs=7,11,18 goal=12',
    },
    {
      name: msg`Twins`,
      flavour: msg`If one gets more, you will hear about it.`,
      notation: 'jugs=3,5,8 goal=B4,C4',
    },
    {
      name: msg`High five`,
      flavour: msg`Three primes, and five on either hand.`,
      notation: 'jugs=7,11,13 goal=A5,B5',
    },
    {
      name: msg`Three wishes`,
      flavour: msg`One each, and only one jug to work with at the end.`,
      notation: 'jugs=5,9,13,14 goal=A1,B1,C1',
    },
    {
      name: msg`Spring cleaning`,
      flavour: msg`It has to get messier before it gets tidy.`,
      notation: 'hanoi=5 start=ACBAB',
    },
  ],
};
