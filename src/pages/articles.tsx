// What each page says under its first screen. Every solution and figure is worked out here, by the solver.
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { DoorName } from '../app/doors/page';
import type { Puzzle } from '../core/puzzle';
import { remainderOf, type Solution } from '../core/solution';
import { solve } from '../kinds/engines';
import { describeUnsolved, textOf } from '../kinds/text';
import { LEVELS } from '../levels/path';
import { inOneLine, numeral } from '../locales/format';
import { MOST_PUZZLES } from '../notation/assignment';
import { puzzleOf } from '../notation/notation';

const SECONDS_IN_A_YEAR = 31_557_600n;

export function solutionOf(puzzle: Puzzle): Solution {
  const answer = solve(puzzle);
  if (answer.status !== 'solved') throw new Error(`An article needs a solution of ${puzzle.notation}.`);
  return answer.solution;
}

const parOf = (notation: string): bigint => solutionOf(puzzleOf(notation)).length;

function obstacleOf(notation: string): string {
  const puzzle = puzzleOf(notation);
  const answer = solve(puzzle);
  if (answer.status !== 'impossible') throw new Error(`An article says that ${notation} cannot be done.`);
  return describeUnsolved(puzzle, answer);
}

function DieHard(): ReactNode {
  const puzzle = puzzleOf(LEVELS[0].notation);
  const solution = solutionOf(puzzle);
  const text = textOf(puzzle);
  const steps = solution.movesAfter(0n, Number(solution.length)).map((move, index) => {
    const rest = remainderOf(solution, BigInt(index));
    return { number: index, move: text.move(rest.positionAfter(0n), move), reason: text.reason(rest) };
  });
  return (
    <>
      <h2>{t`The puzzle from Die Hard`}</h2>
      <p>{t`In Die Hard with a Vengeance, two men stand at a fountain with a 3-gallon jug, a 5-gallon jug and a bomb. Only exactly 4 gallons on its scale will stop it.`}</p>
      <p>{t`The jugs have no marks, so guessing will not do. You can be sure of just three things: a jug filled to the brim, a jug emptied, and a pour that goes on until one jug is empty or the other is full.`}</p>
      <p>{t`The idea is that a pour which stops early measures something. What stays behind is an amount that neither jug holds, and you can build on it.`}</p>
      <details data-puzzle={puzzle.notation}>
        <summary>{t`Show the solution`}</summary>
        <ol>
          {steps.map(({ number, move, reason }) => (
            <li key={number}>
              <b>{move}</b> <small>{reason}</small>
            </li>
          ))}
        </ol>
      </details>
    </>
  );
}

function Jugs(): ReactNode {
  return (
    <>
      <h2>{t`How the steps are found`}</h2>
      <p>{t`A move fills a jug, empties one, or pours one into the other until it is empty or the other is full. The solver finds the fewest moves that leave the goal in either jug.`}</p>
      <p>{t`With two jugs there are only two methods. Keep filling the first, pouring it into the second, and emptying the second when it is full. Or do the same the other way round. One of the two is always a shortest way.`}</p>
      <h2>{t`When there is no way`}</h2>
      <p>{t`A goal can be reached if it fits in the larger jug, and is a multiple of the largest number that divides both sizes.`}</p>
      <p>{inOneLine(t`Take jugs of 4 and 6, and a goal of 3.`, obstacleOf('jugs=4,6 goal=3'))}</p>
    </>
  );
}

function Tower(): ReactNode {
  const years = numeral(parOf('hanoi=64') / SECONDS_IN_A_YEAR);
  return (
    <>
      <h2>{t`How to solve the Tower of Hanoi`}</h2>
      <p>{t`Move the whole tower to the last peg, one disc at a time. No disc may go on a smaller one.`}</p>
      <p>{t`The largest disc can cross only when all the others are stacked on the spare peg. So move that smaller tower aside, move the largest disc, and move the smaller tower back onto it. Each smaller tower is moved in the same way.`}</p>
      <p>{t`One more disc therefore takes twice the moves, and one more. At a move a second, 64 discs would take ${years} years.`}</p>
      <table>
        <thead>
          <tr>
            <th>{t`Discs`}</th>
            <th>{t`Fewest moves`}</th>
          </tr>
        </thead>
        <tbody>
          {[3, 4, 5, 8, 20, 64].map((discs) => (
            <tr key={discs}>
              <td>{discs}</td>
              <td>{numeral(parOf(`hanoi=${discs}`))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Tubes(): ReactNode {
  return (
    <>
      <h2>{t`Stuck on a level?`}</h2>
      <p>{t`Choose a screenshot of it, or paint it here. The solver shows the way through, one move at a time, or tells you that there is none. It all happens on your device, and nothing is uploaded.`}</p>
      <p>{t`In water sort, a pour carries the top colour onto the same colour or into an empty tube, as much as fits. In ball sort, a move carries one ball. The level is won when every tube is empty, or full of one colour.`}</p>
      <h2>{t`What makes a good move`}</h2>
      <p>{t`Count the places where one colour lies on another. A move can take away only one of them, so a good move does that, or makes room for one that will. An empty tube is your room to work: before you fill it, see how you will get one back.`}</p>
    </>
  );
}

function Teachers(): ReactNode {
  return (
    <>
      <h2>{t`No accounts, and nothing to install`}</h2>
      <p>{t`An assignment is a link that holds up to ${{ most: MOST_PUZZLES }} puzzles. A hand-in is a link that holds a pupil’s moves. The game sends neither to any server, so pupils’ names stay between them and you.`}</p>
      <p>{t`Every mark comes from replaying the moves. You see who solved what and in how many moves, and the move at which most of the class left the shortest way. A link can be copied, so it does not prove who did the work.`}</p>
      <h2>{t`What the puzzles teach`}</h2>
      <p>{t`Jugs lead to common divisors, and to a first proof that something cannot be done. The tower leads to doubling and recursion. For computing classes, the Search lesson steps through breadth-first search, depth-first search and A* on the puzzle that is on the board.`}</p>
    </>
  );
}

export const ARTICLES: Readonly<Record<DoorName, () => ReactNode>> = {
  root: DieHard,
  'water-jug-solver': Jugs,
  'tower-of-hanoi': Tower,
  'water-sort-solver': Tubes,
  teachers: Teachers,
};
