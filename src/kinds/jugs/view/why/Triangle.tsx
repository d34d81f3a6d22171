// Three jugs that only pour, as a ball in a triangle.
import { t } from '@lingui/core/macro';
import { useEffect, useMemo, type ReactNode } from 'react';
import type { WhyProps } from '../../../../controls/board/view';
import { Explainer, tooLarge, Transport } from '../../../../controls/why/Explainer';
import { useSteps } from '../../../../controls/why/useSteps';
import { letterOf } from '../../../../core/puzzle';
import { inOneLine, numeral } from '../../../../locales/format';
import { JugPuzzle, sumOf } from '../../rules';
import { BounceCaption } from './BounceCaption';
import { cushionsAt } from './cushions';
import { SmallJug } from './SmallJugs';
import { triangleOf } from './tables';

/** On a phone, the dots of a larger triangle run together. */
const MOST_WATER = 24;
const STAND_IN = new JugPuzzle([10, 7, 3], { type: 'listed', amounts: [5, 5] }, [10, 0, 0], false);

function standInNote({ capacities, start }: JugPuzzle): string | undefined {
  if (capacities.length > 3) return t`Yours has too many jugs to draw. These have the same idea.`;
  if (capacities.length < 3 || sumOf(start) === 0) return t`Yours has nothing to pour. These show the idea.`;
  return sumOf(start) > MOST_WATER ? tooLarge() : undefined;
}

export function Triangle({ puzzle: own, Table, onShow }: WhyProps<JugPuzzle>): ReactNode {
  const note = standInNote(own);
  const puzzle = note ? STAND_IN : own;
  const table = useMemo(() => triangleOf(puzzle), [puzzle]);
  const { layout, nodes, ways } = table;
  const [way] = ways;
  const steps = useSteps(BigInt(way.moves.length));
  const step = Number(steps.step);
  useEffect(() => onShow(puzzle.notation), [onShow, puzzle]);
  return (
    <Explainer
      idea={t`Three jugs are billiards in a triangle.`}
      more={inOneLine(
        t`The nearer the ball is to a jug, the more of the ${{ water: numeral(sumOf(puzzle.start)) }} that jug holds.`,
        way.goalStep === undefined
          ? t`A pour rolls it to a cushion, and none of the dots where it can stop is a goal.`
          : t`Off the table a jug would overflow or run dry, so each pour stops at a cushion.`,
      )}
      note={note}
      controls={<Transport steps={steps} />}
    >
      <Table
        {...{ puzzle, layout, nodes, step }}
        way={way.positions}
        cushions={cushionsAt(table, way, step)}
        cornerJugs={way.positions[step].map((amount, jug) => ({
          letter: letterOf(jug),
          excess: sumOf(puzzle.start) - puzzle.capacities[jug],
          art: (
            <SmallJug
              capacities={puzzle.capacities}
              {...{ jug, amount }}
              reading={way.positions[Number(steps.landed)][jug]}
            />
          ),
        }))}
        onSeek={(to) => steps.seek(BigInt(to))}
        description={t`A triangle with a corner for each jug. The billiard table is the part of it where no jug overflows. A diamond marks a goal.`}
      />
      <BounceCaption {...{ puzzle, way, steps }} />
    </Explainer>
  );
}
