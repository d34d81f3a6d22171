import { memo, useMemo, type ReactNode } from 'react';
import type { Size } from '../../../../controls/board/BoardFrame';
import { Hop } from '../../../../controls/why/Hop';
import { letterOf, placeOf } from '../../../../core/puzzle';
import type { TubePuzzle } from '../../rules';
import type { Colour } from '../../tube';
import { middleOfUnit, type TubeGlass } from '../glass';
import { layOut, type Layout } from '../layout';
import { Ball, ColourSymbol, sliceOf, TubeBack, TubeFront } from '../Tube';
import { usePaints } from '../usePaints';
import type { MarkedUnit, Stage } from './marks';
import styles from './why.module.css';

const CLEARANCE = 6;

interface UnitProps {
  readonly glass: TubeGlass;
  readonly colour: Colour;
  readonly height: number;
}

/** In its tube's coordinates. */
function UnitArt({ glass, colour, height }: UnitProps): ReactNode {
  const paintOf = usePaints();
  const middle = middleOfUnit(glass, height);
  if (glass.rule === 'balls')
    return (
      <g transform={`translate(0 ${middle})`}>
        <Ball {...{ glass, colour }} />
      </g>
    );
  return (
    <g color={paintOf(colour).fill}>
      <path className={styles.water} d={sliceOf(glass, glass.levels[height], glass.levels[height + 1])} />
      <ColourSymbol colour={colour} size={glass.symbolSize * 0.85} y={middle} />
    </g>
  );
}

const Unit = memo(UnitArt);

/** It lies on the seam under a layer, or beside a ball. */
function MarkArt({
  glass,
  height,
  isMarked,
}: Omit<UnitProps, 'colour'> & { readonly isMarked: boolean }): ReactNode {
  const side = glass.width / 2;
  const radius = Math.min(glass.width * 0.21, (glass.levels[0] - glass.levels[1]) * 0.36);
  const isSeam = glass.rule === 'water';
  const y = isSeam ? glass.levels[height] : middleOfUnit(glass, height);
  const inner = side - glass.wall;
  const isFloor = isSeam && height === 0;
  const seam = isFloor
    ? `M${-inner} ${y - inner}a${inner} ${inner} 0 0 0 ${2 * inner} 0`
    : `M${-inner} ${y}H${side}`;
  return (
    <g className={styles.mark} data-cleared={!isMarked || undefined}>
      {isSeam && <path className={styles.seam} d={seam} />}
      <circle cx={isFloor ? 0.8 * side : side} cy={isFloor ? y - 0.3 * side : y} r={radius} />
    </g>
  );
}

const Mark = memo(MarkArt);

function GlassesArt({
  layout,
  Part,
}: {
  readonly layout: Layout;
  readonly Part: typeof TubeBack | typeof TubeFront;
}): ReactNode {
  return layout.spots.map(({ x, y }, place) => (
    <g key={letterOf(place)} transform={`translate(${x} ${y})`}>
      <Part glass={layout.glasses[place]} />
    </g>
  ));
}

const Glasses = memo(GlassesArt);

type PlacedUnit = MarkedUnit & Readonly<{ place: number; height: number }>;

interface Props extends Size {
  readonly puzzle: TubePuzzle;
  readonly stage: Stage;
}

/** A mark travels with its piece, and bursts when the piece lands where it can stay. */
function MarkedTubesArt({ puzzle, stage: { tubes, move, carried }, width, height: tall }: Props): ReactNode {
  const layout = useMemo(() => layOut(puzzle, { width, height: tall }), [puzzle, width, tall]);
  const { spots, glasses, glass: tallest, shelves } = layout;
  const giver = move === undefined ? undefined : placeOf(move);
  const units = tubes
    .flatMap((tube, place) => tube.map((unit, height) => ({ ...unit, place, height })))
    .toSorted((a, b) => a.id - b.id);
  const isInTaker = ({ place }: PlacedUnit): number => Number(letterOf(place) === move?.[1]);
  const hopping = (inOrder: readonly PlacedUnit[], art: (unit: PlacedUnit) => ReactNode): ReactNode =>
    inOrder.map((unit) => {
      const { id, place, height } = unit;
      const { x, y } = spots[place];
      const level = glasses[place].levels[height];
      const rim = Math.min(y, spots[giver ?? place].y) - tallest.height;
      // Units that are carried together cross one above another.
      const lowest = Math.min(height, tubes[place].length - carried);
      const raised = glasses[place].levels[Math.max(0, lowest)] - level;
      return (
        <Hop key={id} place={place} at={{ x, y: y + level }} foot={level} over={rim - raised - CLEARANCE}>
          {art(unit)}
        </Hop>
      );
    });
  return (
    <>
      {shelves.map(({ left, top, width: length }) => (
        <rect key={top} className={styles.shelf} x={left} y={top + 1} width={length} height={16} rx={5} />
      ))}
      {spots.map(({ x, y }, place) => (
        <text key={letterOf(place)} className={styles.letter} x={x} y={y + 13.5}>
          {letterOf(place)}
        </text>
      ))}
      <Glasses layout={layout} Part={TubeBack} />
      {/* What has just moved passes in front. The marks keep their order, as a new one would cut a burst short. */}
      {hopping(
        units.toSorted((a, b) => isInTaker(a) - isInTaker(b)),
        ({ place, colour, height }) => (
          <Unit glass={glasses[place]} {...{ colour, height }} />
        ),
      )}
      <Glasses layout={layout} Part={TubeFront} />
      {hopping(units, ({ place, height, isMarked }) => (
        <Mark glass={glasses[place]} {...{ height, isMarked }} />
      ))}
    </>
  );
}

export const MarkedTubes = memo(MarkedTubesArt);
