// The copy laid over the screenshot that it was read from: a badge on each unit, so that a slip is plain to see.
import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { letterOf } from '../../../../core/puzzle';
import { describeTube } from '../../colours';
import { isSameSlot, tubesOf, type Grid, type Slot } from '../../grid';
import type { Places } from '../../screenshot/reading';
import { BLANK, tubeOf, type Colour } from '../../tube';
import { ColourSymbol } from '../Tube';
import { usePaints } from '../usePaints';
import styles from './PictureTubes.module.css';

export interface Screenshot {
  readonly bitmap: ImageBitmap;
  readonly places: Places;
}

/** About the origin, with a radius of 10. */
function Badge({ colour }: { readonly colour: Colour }): ReactNode {
  const paintOf = usePaints();
  if (colour === BLANK) return <circle className={styles.room} r={4} />;
  return (
    <>
      <circle className={styles.edge} r={10.6} />
      <circle className={styles.badge} r={9.2} fill={paintOf(colour).fill} />
      <ColourSymbol colour={colour} size={11} />
    </>
  );
}

interface Props {
  readonly screenshot: Screenshot;
  /** Absent where the copy no longer has the picture's tubes. */
  readonly grid?: Grid;
  readonly doubts?: readonly Slot[];
  readonly onChoose: (tube: number, height?: number) => void;
}

export function PictureTubes({
  screenshot: { bitmap, places },
  grid,
  doubts = [],
  onChoose,
}: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => canvas.current?.getContext('2d')?.drawImage(bitmap, 0, 0), [bitmap]);
  const { bottoms, width, pitch } = places;
  const radius = Math.min(0.27 * width, 0.38 * pitch);

  function tubeAt({ sizes, cursor }: Grid, units: readonly Colour[], tube: number): ReactNode {
    const letter = letterOf(tube);
    const size = sizes[tube];
    const { x, y } = bottoms[tube];
    const height = size * pitch;
    const frameOf = (unit: number) =>
      ({ x: -width / 2, y: height - (unit + 1) * pitch, width, height: pitch, rx: radius / 2 }) as const;
    function choose({ detail, clientY, currentTarget }: MouseEvent): void {
      const box = currentTarget.getBoundingClientRect();
      onChoose(tube, detail === 0 ? undefined : Math.floor(((box.bottom - clientY) / box.height) * size));
    }
    return (
      <button
        key={letter}
        type="button"
        className={styles.tube}
        style={{
          left: `${(100 * (x - 0.6 * width)) / bitmap.width}%`,
          top: `${(100 * (y + pitch / 2 - height)) / bitmap.height}%`,
          width: `${(120 * width) / bitmap.width}%`,
          height: `${(100 * height) / bitmap.height}%`,
        }}
        aria-label={describeTube(
          letter,
          tubeOf(units.filter((unit) => unit !== BLANK)),
          sizes.every((each) => each === size) ? undefined : size,
        )}
        aria-pressed={tube === cursor.tube && cursor.height < size}
        onClick={choose}
      >
        <svg viewBox={`${-0.6 * width} 0 ${1.2 * width} ${height}`} aria-hidden>
          {[...units.entries()].map(([unit, colour]) => {
            const slot = { tube, height: unit };
            const isCursor = isSameSlot(cursor, slot);
            const isDoubted = doubts.some((doubt) => isSameSlot(doubt, slot));
            const aside = colour === BLANK ? 0 : 0.3 * width;
            return (
              <g key={unit}>
                {(isCursor || isDoubted) && (
                  <>
                    <rect className={styles.halo} {...frameOf(unit)} />
                    <rect
                      className={styles.frame}
                      data-cursor={isCursor}
                      data-doubted={isDoubted}
                      {...frameOf(unit)}
                    />
                  </>
                )}
                <g transform={`translate(${aside} ${height - (unit + 0.5) * pitch}) scale(${radius / 10})`}>
                  <Badge colour={colour} />
                </g>
              </g>
            );
          })}
        </svg>
        <span aria-hidden>{letter}</span>
      </button>
    );
  }

  return (
    <div className={styles.picture} style={{ '--aspect': String(bitmap.width / bitmap.height) }}>
      <canvas ref={canvas} width={bitmap.width} height={bitmap.height} aria-hidden />
      {grid && tubesOf(grid).map((units, tube) => tubeAt(grid, units, tube))}
    </div>
  );
}
