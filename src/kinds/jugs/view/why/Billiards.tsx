// Two jugs, as a ball on a slanted billiard table.
import { plural, t } from '@lingui/core/macro';
import { useEffect, useState, type ReactNode } from 'react';
import type { Ruler, WhyProps } from '../../../../controls/board/view';
import { Button } from '../../../../controls/Button';
import { Dials, Explainer, Transport, type Dial } from '../../../../controls/why/Explainer';
import { useSteps } from '../../../../controls/why/useSteps';
import type { MapLayout } from '../../../../core/graph';
import { letterOf, type Position } from '../../../../core/puzzle';
import { inOneLine } from '../../../../locales/format';
import { findObstacle } from '../../obstacles';
import { amountsOf, JugPuzzle } from '../../rules';
import { Amounts } from './Amounts';
import { Bounce } from './Bounce';
import { billiardsOf, labelGap, quickest, type JugTable } from './tables';
import { amountsAt, largestAmount, withAmount, withGoal, withSize } from './variations';
import type { Way } from './ways';
import styles from './why.module.css';

/** On a phone, the dots of a longer table run together. */
const LONGEST_SIDE = 20;
const LEAST_RANGE = 12;
const STAND_IN = new JugPuzzle([3, 5], { type: 'any', amount: 4 });

const fitsTable = (puzzle: JugPuzzle): boolean =>
  Math.max(...puzzle.capacities) <= LONGEST_SIDE && Math.max(...amountsOf(puzzle.goal)) <= 2 * LONGEST_SIDE;

/** Each runs from a jug's scale beside the table to the far cushion. The ball is where they cross. */
const rulersAt = ({ capacities }: JugPuzzle, layout: MapLayout, position: Position): Ruler[] =>
  position.map((amount, jug) => ({
    name: letterOf(jug),
    from: layout.place(position.with(1 - jug, -labelGap(capacities))),
    to: layout.place(position.with(1 - jug, capacities[1 - jug])),
    text: `${letterOf(jug)} ${amount}`,
  }));

function goalLabel({ goal }: JugPuzzle, index: number): string {
  if (goal.type === 'named') return t`Goal ${{ jug: letterOf(goal.wanted[index].jug) }}`;
  if (goal.type === 'total') return t`Total`;
  return index === 0 ? t`Goal` : t`Other`;
}

function describeWay({ puzzle, ways, possible }: JugTable, chosen: number): string {
  if (chosen > 1) return t`For this goal there is a short cut, which a rolling ball would miss.`;
  if (ways[chosen].goalStep === undefined && findObstacle(puzzle, puzzle.start)?.is === 'none-empty-or-full')
    return t`It stops only at a cushion, where a jug is full or empty, so never on this goal.`;
  const from = letterOf(chosen);
  const to = letterOf(1 - chosen);
  return amountsAt(puzzle, ways[chosen].positions).size === possible.size
    ? t`Keep pouring ${from} into ${to}, filling and emptying when you must, and it visits every amount that can be made.`
    : t`Keep pouring ${from} into ${to}, and fill or empty only when you must.`;
}

interface ChoiceProps {
  readonly ways: readonly Way[];
  readonly chosen: number;
  readonly onChoose: (way: number) => void;
}

function WayChoice({ ways, chosen, onChoose }: ChoiceProps): ReactNode {
  const names = [t`Always A into B`, t`Always B into A`, t`Short cut`];
  return (
    <div className={styles.ways}>
      {ways.map(({ goalStep }, way) => (
        <Button key={names[way]} aria-pressed={way === chosen} onClick={() => onChoose(way)}>
          {names[way]}{' '}
          <small>
            {goalStep === undefined
              ? t`misses the goal`
              : plural(goalStep, { one: '# move', other: '# moves' })}
          </small>
        </Button>
      ))}
    </div>
  );
}

export function Billiards({ puzzle: own, Table, onShow }: WhyProps<JugPuzzle>): ReactNode {
  const first = fitsTable(own) ? own : STAND_IN;
  const [table, setTable] = useState(() => billiardsOf(first));
  const [chosen, setChosen] = useState(() => quickest(table.ways));
  const { puzzle, layout, nodes, ways, possible } = table;
  const way = ways[chosen];
  const steps = useSteps(
    BigInt(way.moves.length),
    way.goalStep === undefined ? undefined : BigInt(way.goalStep),
  );
  const step = Number(steps.step);
  useEffect(() => onShow(puzzle.notation), [onShow, puzzle]);

  // The whole way shows at once, so that it changes under the finger.
  function change(changed: JugPuzzle): void {
    const next = billiardsOf(changed);
    const best = quickest(next.ways);
    setTable(next);
    setChosen(best);
    steps.restartAt(BigInt(next.ways[best].goalStep ?? next.ways[best].moves.length));
  }

  function choose(index: number): void {
    setChosen(index);
    steps.restartAt();
  }

  const most = Math.max(LEAST_RANGE, ...first.capacities);
  const dials: Dial[] = [
    ...puzzle.capacities.map((value, jug) => ({
      label: t`Jug ${{ jug: letterOf(jug) }}`,
      value,
      least: 1,
      most,
      onChange: (size: number) => change(withSize(puzzle, jug, size)),
    })),
    ...amountsOf(puzzle.goal).map((value, index) => ({
      label: goalLabel(puzzle, index),
      value,
      least: Math.min(1, amountsOf(first.goal)[index]),
      most: Math.max(puzzle.goal.type === 'total' ? 2 * most : most, ...amountsOf(first.goal)),
      onChange: (amount: number) => change(withGoal(puzzle, withAmount(puzzle.goal, index, amount))),
    })),
  ];

  return (
    <Explainer
      idea={t`Two jugs are a game of billiards.`}
      more={inOneLine(
        t`The ball’s place shows what each jug holds, and each bounce is a move.`,
        describeWay(table, chosen),
      )}
      isStandIn={first !== own}
      controls={
        <>
          <Transport steps={steps} />
          <WayChoice {...{ ways, chosen }} onChoose={choose} />
          <Dials dials={dials} />
        </>
      }
    >
      <Bounce {...{ puzzle, way, steps }} />
      <Table
        {...{ puzzle, layout, nodes, step }}
        way={way.positions}
        rulers={rulersAt(puzzle, layout, way.positions[step])}
        description={t`A slanted billiard table, with one jug’s amounts along each side. Filling or emptying rolls the ball parallel to a side, and pouring rolls it diagonally. A diamond marks a goal.`}
      />
      <Amounts
        label={t`Made so far`}
        largest={largestAmount(puzzle)}
        lit={amountsAt(puzzle, way.positions.slice(0, step + 1))}
        possible={possible}
        goals={amountsOf(puzzle.goal)}
      />
    </Explainer>
  );
}
