import type { MouseEvent, ReactNode } from 'react';
import { below, pathOf } from '../../../../controls/board/vessel';
import { letterOf, type Move } from '../../../../core/puzzle';
import { describeTube } from '../../colours';
import { talliesOf, tubesOf, type Grid, type Slot } from '../../grid';
import { placesByRow } from '../../rows';
import { BLANK, tubeOf } from '../../tube';
import { BALL_SHARE, makeGlass, type TubeGlass } from '../glass';
import { StillTube } from '../Tube';
import styles from './GridTubes.module.css';

const WIDTH = 30;
const WATER_UNIT = 20;
const PITCH = 44;
const TOP = 4;

const outlineOf = ({ outline, levels }: TubeGlass, height: number): string =>
  pathOf(
    below(outline, levels[height + 1]).map(({ x, y }) => ({
      x,
      y: height ? Math.min(y, levels[height]) : y,
    })),
  );

interface Props {
  readonly grid: Grid;
  /** Without a height where a key or a screen reader has chosen the tube. Without it, the tubes are only a picture. */
  readonly onChoose?: (tube: number, height?: number) => void;
  /** For a picture: the move to pick out, and the unit to ring. */
  readonly move?: Move;
  readonly ringed?: Slot;
  readonly isNumbered?: boolean;
}

/** The tubes of a grid, in its rows, each over its letter. */
export function GridTubes({ grid, onChoose, move, ringed, isNumbered }: Props): ReactNode {
  const { sizes, rows, rule } = grid;
  const tubes = tubesOf(grid);
  const cursor = onChoose ? grid.cursor : ringed;
  const unit = rule === 'balls' ? WIDTH * BALL_SHARE : WATER_UNIT;
  const glasses = sizes.map((size) => makeGlass(WIDTH, unit, size, rule));
  const height = Math.max(...glasses.map((glass) => glass.height)) + TOP + 1;
  const surplus = new Set(
    talliesOf(grid).flatMap(({ colour, count, whole }) => (count > whole ? colour : [])),
  );

  function choose(tube: number, { detail, clientY, currentTarget }: MouseEvent): void {
    const box = currentTarget.firstElementChild?.getBoundingClientRect();
    if (!box || detail === 0) return onChoose?.(tube);
    const y = ((clientY - box.bottom) / box.height) * height;
    return onChoose?.(tube, glasses[tube].levels.slice(1, -1).filter((level) => y < level).length);
  }

  function tubeAt(tube: number): ReactNode {
    const units = tubes[tube];
    const glass = glasses[tube];
    const letter = isNumbered ? String(tube + 1) : letterOf(tube);
    const size = sizes.every((each) => each === sizes[0]) ? undefined : sizes[tube];
    const label = describeTube(letter, tubeOf(units.filter((each) => each !== BLANK)), size);
    const isGap = (at: number): boolean =>
      units[at] === BLANK && units.slice(at).some((each) => each !== BLANK);
    const art = (
      <>
        <svg viewBox={`${-PITCH / 2} ${1 - height} ${PITCH} ${height}`} aria-hidden>
          <StillTube glass={glass} units={units} />
          {[...units.keys()]
            .filter((at) => isGap(at) || (onChoose && surplus.has(units[at])))
            .map((at) => (
              <path key={at} className={styles.wrong} d={outlineOf(glass, at)} />
            ))}
          {tube === cursor?.tube && cursor.height < glass.depth && (
            <path className={styles.cursor} d={outlineOf(glass, cursor.height)} />
          )}
        </svg>
        <span aria-hidden>{letter}</span>
      </>
    );
    const isMarked = tube === cursor?.tube || move?.includes(letter);
    const className = `${styles.tube} ${isMarked ? styles.marked : ''}`;
    return onChoose ? (
      <button
        key={letter}
        type="button"
        className={className}
        aria-label={label}
        aria-pressed={isMarked === true}
        onClick={(event) => choose(tube, event)}
      >
        {art}
      </button>
    ) : (
      <div key={letter} className={className}>
        <span className="unseen">{label}</span>
        {art}
      </div>
    );
  }

  const shape = {
    '--columns': String(Math.max(...rows)),
    '--rows': String(rows.length),
    '--tallness': String(height / PITCH),
  };
  return (
    <div className={styles.tubes} style={shape}>
      {placesByRow(rows).map((places) => (
        <div key={places[0]} className={styles.row}>
          {places.map(tubeAt)}
        </div>
      ))}
    </div>
  );
}
