// Three jugs that only pour, as a ball in a triangle.
import { t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import type { Ruler, WhyProps } from '../../../../controls/board/view';
import { Explainer, Transport } from '../../../../controls/why/Explainer';
import { useSteps } from '../../../../controls/why/useSteps';
import type { MapLayout } from '../../../../core/graph';
import { letterOf, type Position } from '../../../../core/puzzle';
import { inOneLine, numeral } from '../../../../locales/format';
import { JugPuzzle, sumOf } from '../../rules';
import { Bounce } from './Bounce';
import { triangleOf } from './tables';

/** On a phone, the dots of a larger triangle run together. */
const MOST_WATER = 24;
const STAND_IN = new JugPuzzle([8, 5, 3], { type: 'listed', amounts: [4, 4] }, [8, 0, 0], false);

/** Each crosses the triangle, from a little outside one side. The ball is where all three meet. */
function rulersAt(layout: MapLayout, position: Position): Ruler[] {
  const water = sumOf(position);
  return position.map((amount, jug) => {
    const along = (next: number): Position =>
      position.with((jug + 1) % 3, next).with((jug + 2) % 3, water - amount - next);
    return {
      name: letterOf(jug),
      from: layout.place(along(-water / 11)),
      to: layout.place(along(water - amount)),
      text: `${letterOf(jug)} ${amount}`,
    };
  });
}

export function Triangle({ puzzle: own, Table }: WhyProps<JugPuzzle>): ReactNode {
  const puzzle = sumOf(own.start) <= MOST_WATER ? own : STAND_IN;
  const { layout, nodes, ways } = useMemo(() => triangleOf(puzzle), [puzzle]);
  const [way] = ways;
  const steps = useSteps(BigInt(way.moves.length));
  const step = Number(steps.step);
  return (
    <Explainer
      idea={t`Three jugs are billiards in a triangle.`}
      more={inOneLine(
        t`Their water always adds up to ${{ water: numeral(sumOf(puzzle.start)) }}, so one ball can show it: the nearer a corner, the more in that jug.`,
        way.goalStep === undefined
          ? t`A pour rolls it to a cushion, and none of the dots where it can stop is a goal.`
          : t`A pour rolls it straight to a cushion, where a jug is full or empty.`,
      )}
      isStandIn={puzzle !== own}
      controls={<Transport steps={steps} />}
    >
      <Bounce {...{ puzzle, way, steps }} />
      <Table
        {...{ puzzle, layout, nodes, step }}
        way={way.positions}
        rulers={rulersAt(layout, way.positions[step])}
        description={t`A triangle with a corner for each jug. The billiard table is the part of it where no jug overflows. A diamond marks a goal.`}
      />
    </Explainer>
  );
}
