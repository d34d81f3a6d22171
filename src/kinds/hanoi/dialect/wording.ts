// How a text states its number of discs, and the peg that they go to.
import { letterOf, placeOf } from '../../../core/puzzle';
import type { Stated, Statement, Wording } from '../../../reader/dialect';
import { isTower, type HanoiPuzzle } from '../rules';

function compare({ start, goal, pegs }: HanoiPuzzle, statements: readonly Statement[]): Stated {
  // A program may take 0 for "quit".
  const counts = statements.filter(({ slots }) => Number(slots.discs) > 0);
  const isOwn = ({ slots }: Statement): boolean => Number(slots.discs ?? start.length) === start.length;
  // A recursion speaks of smaller towers on its way.
  const other =
    counts.find((each) => each.isFirm && !isOwn(each)) ?? (counts.some(isOwn) ? undefined : counts[0]);
  if (other)
    return { other: { line: other.line, notation: `hanoi=${other.slots.discs}`, isDoubtful: !other.isFirm } };

  const target = statements.find((each) => each.slots.peg && isOwn(each));
  const peg = target?.slots.peg ?? '';
  if (!target || !isTower(goal) || placeOf(peg) >= pegs || peg === letterOf(goal[0])) return {};
  return { other: { line: target.line, notation: `hanoi=${start.length} goal=${peg}`, isDoubtful: true } };
}

export const wording: Wording<HanoiPuzzle> = {
  words: {
    count: `number num no no_. nr nr_. total height cantidad numero quantidade anzahl 数 数量 个数 数目 层数`,
    'enter count': 'how_many cuantos quantos wie_viele',
    'discs count': 'scheibenanzahl',
    tower:
      'tower_of_hanoi towers_of_hanoi torre_de_hanoi torres_de_hanoi turme_von_hanoi turm_von_hanoi 汉诺塔',
    hanoi: 'toh',
  },
  parts: {
    DISCS: '<discs|disc>',
    COUNT: '{discs:NUMBER} [DISCS] END',
    TOWER: '{discs:NUMBER} <discs | disc !<NUMBER>> !<move>',
  },
  firm: [
    'BEGIN [count] <count [of|from] discs | DISCS count | tower count> IS COUNT',
    'enter LABEL <discs | DISCS count | count [of] disc | N> LABEL ANSWER COUNT',
    'BEGIN tower [problem|title|with|for|of|to|:|-|(|,|move]* TOWER',
  ],
  passing: [
    '!<1> TOWER [from [place] LETTER to [place] {peg:LETTER}]',
    'BEGIN <discs|N> <:|=> COUNT',
    'enter [a] count [of place] ANSWER COUNT',
    '<tower|hanoi> ( {discs:NUMBER} <,|)>',
    '<program|hanoi> {discs:NUMBER} $',
    'BEGIN target [place] <:|=|has> {peg:LETTER} END',
  ],
  compare,
};
