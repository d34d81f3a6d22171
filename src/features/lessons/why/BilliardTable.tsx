// The map of a puzzle, dressed as a billiard table.
import { t } from '@lingui/core/macro';
import { clamp } from 'framer-motion';
import { useMemo, type PointerEvent, type ReactNode } from 'react';
import type { Size } from '../../../controls/board/BoardFrame';
import type { CornerJug, TableProps } from '../../../controls/board/view';
import { Figure } from '../../../controls/why/Figure';
import type { Point } from '../../../core/graph';
import { Dots, Ground, type DotLook } from '../map/drawing';
import { fitMap, pointNear } from '../map/projection';
import { Rail, RAIL_WIDTH } from './Rail';
import { Roll } from './Roll';
import { WaterGauge } from './WaterGauge';
import mapStyles from '../map/map.module.css';
import styles from './BilliardTable.module.css';

type Margins = Readonly<Record<'left' | 'right' | 'top' | 'bottom', number>>;

const PLAIN_ROOM = { width: 380, height: 230 };
const PLAIN_TRIANGLE_ROOM = { width: 480, height: 340 };
const AROUND_GAUGES: Margins = { left: 46, right: 9, top: 13, bottom: 38 };
/** In a tall room the triangle's jugs stand above and below their corners, and in a wide one beside them. */
const TALL = {
  margins: { left: 16, right: 16, top: 60, bottom: 92 },
  feet: [
    { x: 0, y: 86 },
    { x: 0, y: 86 },
    { x: 0, y: -20 },
  ],
};
const WIDE = {
  margins: { left: 66, right: 66, top: 34, bottom: 15 },
  feet: [
    { x: -54, y: 6 },
    { x: 52, y: 6 },
    { x: 44, y: 14 },
  ],
};
/** From each corner of the triangle towards its middle. */
const INWARDS = [
  { x: Math.sqrt(0.75), y: -0.5 },
  { x: -Math.sqrt(0.75), y: -0.5 },
  { x: 0, y: 1 },
];
const LOWEST_TIP = 52;
const FINGER_REACH = 30;

const plainDot = (): DotLook => ({});

interface TipProps {
  readonly jug: CornerJug;
  readonly corner: Point;
  readonly inwards: Point;
  readonly unit: number;
}

/** Says why the table leaves out a tip of the triangle, where there is room to. */
function Tip({ jug: { letter: jug, excess }, corner, inwards, unit }: TipProps): ReactNode {
  const height = excess * unit * Math.sin(Math.PI / 3) - RAIL_WIDTH;
  if (height < LOWEST_TIP) return null;
  const middle = (2 * height) / 3;
  return (
    <g
      className={styles.tip}
      transform={`translate(${corner.x + middle * inwards.x} ${corner.y + middle * inwards.y})`}
    >
      <text y={-2}>{jug}</text>
      <text y={10}>{t`too full`}</text>
    </g>
  );
}

function Table(props: TableProps & Size): ReactNode {
  const { puzzle, layout, nodes, way, step, cushions, gauges, cornerJugs, onSeek, width, height } = props;
  const corners = width > 1.15 * height ? WIDE : TALL;
  const { left, right, top, bottom } = cornerJugs ? corners.margins : AROUND_GAUGES;
  const across = width - left - right;
  const down = height - top - bottom;
  const projection = useMemo(() => {
    const fitted = fitMap({ ...layout, labels: [] }, nodes, { width: across, height: down }, 1);
    return { ...fitted, radius: Math.min(5.5, fitted.radius) };
  }, [layout, nodes, across, down]);
  const { project, unit } = projection;
  const points = way.map((position) => project(layout.place(position)));

  function followFinger({ buttons, clientX, clientY, currentTarget }: PointerEvent<SVGGElement>): void {
    if (buttons !== 1) return;
    const finger = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const nearest = pointNear(points, finger, FINGER_REACH);
    if (nearest !== undefined) onSeek(nearest);
  }

  return (
    <g
      className={`${mapStyles.map} ${styles.table}`}
      transform={`translate(${left + (across - projection.width) / 2} ${top + (down - projection.height) / 2})`}
      data-draggable
      onPointerDown={followFinger}
      onPointerMove={followFinger}
    >
      {layout.frame && (
        <polygon
          className={styles.frame}
          points={layout.frame
            .map(project)
            .map(({ x, y }) => `${x},${y}`)
            .join(' ')}
        />
      )}
      {cornerJugs &&
        layout.frame
          ?.map(project)
          .map((corner, jug) => (
            <Tip
              key={cornerJugs[jug].letter}
              jug={cornerJugs[jug]}
              inwards={INWARDS[jug]}
              {...{ corner, unit }}
            />
          ))}
      <Rail
        corners={layout.table.map(project)}
        cushions={cushions.map((each) => ({ ...each, from: project(each.from), to: project(each.to) }))}
      />
      <g className={styles.cloth}>
        <Ground {...{ layout, nodes, projection }} />
      </g>
      {layout.frame?.map(project).map(({ x, y }, jug) => (
        <g key={`${x} ${y}`} transform={`translate(${x + corners.feet[jug].x} ${y + corners.feet[jug].y})`}>
          {cornerJugs?.[jug].art}
        </g>
      ))}
      <g key={unit}>
        {gauges?.map((each) => (
          <WaterGauge
            key={each.letter}
            unit={unit}
            gauge={{ ...each, from: project(each.from), to: project(each.to), across: project(each.across) }}
          />
        ))}
      </g>
      <Roll {...{ points, step }} radius={clamp(5, 8, unit * 0.25)}>
        <g className={styles.cloth}>
          <Dots {...{ puzzle, nodes, projection }} lookOf={plainDot} />
        </g>
      </Roll>
      {nodes.some(({ position }) => puzzle.isSolved(position)) && (
        <g className={styles.key} transform={`translate(${12 - left} 0)`}>
          <path d="M0-6l6 6l-6 6l-6-6z" />
          <text x={10} dy="0.35em">
            = {t`Goal`}
          </text>
        </g>
      )}
    </g>
  );
}

export function BilliardTable(props: TableProps): ReactNode {
  return (
    <Figure plainRoom={props.cornerJugs ? PLAIN_TRIANGLE_ROOM : PLAIN_ROOM} description={props.description}>
      {(size) => <Table {...props} {...size} />}
    </Figure>
  );
}
