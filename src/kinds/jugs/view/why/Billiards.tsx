// Two jugs, as a ball on a slanted billiard table.
import { plural, t } from '@lingui/core/macro';
import { useEffect, useState, type ReactNode } from 'react';
import type { Gauge, WhyProps } from '../../../../controls/board/view';
import { Button } from '../../../../controls/Button';
import { Dials, Explainer, tooLarge, Transport, type Dial } from '../../../../controls/why/Explainer';
import { useSteps } from '../../../../controls/why/useSteps';
import { letterOf, type Position } from '../../../../core/puzzle';
import { inOneLine } from '../../../../locales/format';
import { findObstacle } from '../../obstacles';
import { amountsOf, JugPuzzle } from '../../rules';
import { Amounts } from './Amounts';
import { BounceCaption } from './BounceCaption';
import { cushionsAt } from './cushions';
import { SmallJugs } from './SmallJugs';
import { billiardsOf, quickest, type JugTable } from './tables';
import { amountsAt, largestAmount, withAmount, withGoal, withSize } from './variations';
import type { Way } from './ways';
import styles from './why.module.css';

/** On a phone, the dots of a longer table run together. */
const LONGEST_SIDE = 20;
const LEAST_RANGE = 12;
const STAND_IN = new JugPuzzle([4, 5], { type: 'any', amount: 2 });

function standInNote({ capacities, goal }: JugPuzzle): string | undefined {
  if (capacities.length > 2) return t`Yours has too many jugs to draw. These have the same idea.`;
  if (capacities.length < 2) return t`Yours has nothing to pour. These show the idea.`;
  const fits = Math.max(...capacities) <= LONGEST_SIDE && Math.max(...amountsOf(goal)) <= 2 * LONGEST_SIDE;
  return fits ? undefined : tooLarge();
}

const gaugesAt = (
  { puzzle: { capacities }, layout }: JugTable,
  position: Position,
  landed: Position,
): Gauge[] =>
  position.map((amount, jug) => ({
    letter: letterOf(jug),
    size: capacities[jug],
    amount,
    reading: landed[jug],
    from: layout.place([0, 0]),
    to: layout.place(capacities.with(1 - jug, 0)),
    across: layout.place(capacities.with(jug, 0)),
  }));

function goalLabel({ goal }: JugPuzzle, index: number): string {
  if (goal.type === 'named') return t`Goal ${{ jug: letterOf(goal.wanted[index].jug) }}`;
  if (goal.type === 'total') return t`Total`;
  return index === 0 ? t`Goal` : t`Other`;
}

/** The larger jug lies along the table's foot. */
function describeSides({ capacities: [first, second] }: JugPuzzle): string {
  const along = first >= second ? 'A' : 'B';
  const up = first >= second ? 'B' : 'A';
  return t`The ball shows both jugs: right is more in ${along}, and up is more in ${up}.`;
}

function describeMiss(puzzle: JugPuzzle): string {
  const obstacle = findObstacle(puzzle, puzzle.start);
  switch (obstacle?.is) {
    case 'not-a-multiple':
      return t`Both sizes are multiples of ${{ divisor: obstacle.divisor }}, so the ball stops only at multiples of ${{ divisor: obstacle.divisor }}.`;
    case 'none-empty-or-full':
      return t`This goal lies out in the open, where it never stops.`;
    case 'jug-too-small':
    case 'each-too-small':
    case 'all-too-small':
    case 'too-few-large':
      return t`This goal lies off the table, so it needs a larger jug.`;
    default:
      return t`None of the dots that it can reach is a goal, so this cannot be done.`;
  }
}

function describeWay({ puzzle, ways, possible }: JugTable, chosen: number): string {
  const way = ways[chosen];
  if (ways.every(({ goalStep }) => goalStep === undefined)) return describeMiss(puzzle);
  if (ways.length === 1)
    return t`With a tap or a drain missing, some ways are closed, and it needs steering.`;
  if (chosen > 1) return t`For this goal there is a short cut, which a rolling ball would miss.`;
  const from = letterOf(chosen);
  const to = letterOf(1 - chosen);
  return amountsAt(puzzle, way.positions).size === possible.size
    ? t`Keep pouring ${from} into ${to}, refill ${from} when empty, empty ${to} when full, and it bounces to every amount that can be made.`
    : t`Keep pouring ${from} into ${to}, refill ${from} when empty, and empty ${to} when full: each bounce is a move.`;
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
  const note = standInNote(own);
  const first = note ? STAND_IN : own;
  const [table, setTable] = useState(() => billiardsOf(first));
  const [chosen, setChosen] = useState(() => quickest(table.ways));
  const { puzzle, layout, nodes, ways, possible } = table;
  const way = ways[chosen];
  const steps = useSteps(
    BigInt(way.moves.length),
    way.goalStep === undefined ? undefined : BigInt(way.goalStep),
  );
  const step = Number(steps.step);
  const landed = Number(steps.landed);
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
      more={inOneLine(describeSides(puzzle), describeWay(table, chosen))}
      note={note}
      controls={
        <>
          <Transport steps={steps} />
          {ways.length > 1 && <WayChoice {...{ ways, chosen }} onChoose={choose} />}
          <Dials dials={dials} />
        </>
      }
    >
      <div className={styles.bounce}>
        <SmallJugs
          capacities={puzzle.capacities}
          position={way.positions[step]}
          readings={way.positions[landed]}
          move={way.moves[step - 1]}
        />
        <BounceCaption {...{ puzzle, way, steps }} />
      </div>
      <Table
        {...{ puzzle, layout, nodes, step }}
        way={way.positions}
        cushions={cushionsAt(table, way, step)}
        gauges={gaugesAt(table, way.positions[step], way.positions[landed])}
        onSeek={(to) => steps.seek(BigInt(to))}
        description={t`A slanted billiard table, with one jug’s amounts along each side. Filling or emptying rolls the ball parallel to a side, and pouring rolls it diagonally. A diamond marks a goal.`}
      />
      <Amounts
        label={t`Made so far`}
        largest={largestAmount(puzzle)}
        lit={amountsAt(puzzle, way.positions.slice(0, landed + 1))}
        possible={possible}
        goals={amountsOf(puzzle.goal)}
      />
    </Explainer>
  );
}
