import { t } from '@lingui/core/macro';
import { Download, ZoomIn, ZoomOut } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useSize } from '../../../controls/board/BoardFrame';
import { Button } from '../../../controls/Button';
import { downloadSvg } from '../../../controls/svgFile';
import type { GraphNode, MapLayout } from '../../../core/graph';
import { Ground } from './drawing';
import { extentOf, fitMap, type Projection } from './projection';
import styles from './map.module.css';

/** A larger room magnifies the whole picture, lettering and all. */
const PLAIN_ROOM = { width: 440, height: 210 };
/** Dots this far apart can be told apart by a finger. */
const ROOMY_UNIT = 26;

interface Props {
  readonly layout: MapLayout;
  readonly nodes: readonly GraphNode[];
  /** The node to keep in sight when zoomed in. */
  readonly focus: number;
  /** Says what the marks on the map are. */
  readonly legend: ReactNode;
  readonly draw: (projection: Projection) => ReactNode;
  /** Wraps the picture in what makes it respond. */
  readonly renderSurface?: (picture: ReactNode, projection: Projection) => ReactNode;
}

/** Fits a map to its room, zooms a dense one, and saves it as a file. */
export function MapFrame({ layout, nodes, focus, legend, draw, renderSurface }: Props): ReactNode {
  const [room, size] = useSize();
  const scroller = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const [zoom, setZoom] = useState(1);
  const scale = size
    ? Math.max(1, Math.min(size.width / PLAIN_ROOM.width, size.height / PLAIN_ROOM.height))
    : 1;
  const projection = useMemo(
    () => size && fitMap(layout, nodes, { width: size.width / scale, height: size.height / scale }, zoom),
    [layout, nodes, size, scale, zoom],
  );
  const centre = projection?.points[focus];
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || !centre) return;
    const x = centre.x * scale - box.clientWidth / 2;
    const y = centre.y * scale - box.clientHeight / 2;
    // Moving a dot that is in sight would take it from under the finger.
    const isInSight =
      Math.abs(x - box.scrollLeft) < box.clientWidth / 2 &&
      Math.abs(y - box.scrollTop) < box.clientHeight / 2;
    if (!isInSight) box.scrollTo(x, y);
  }, [centre, scale]);

  const { across, down } = extentOf(layout);
  const isDense = projection !== undefined && projection.unit * scale < ROOMY_UNIT;
  const picture = projection && (
    <svg
      ref={svg}
      className={styles.map}
      data-testid="map"
      viewBox={`0 0 ${projection.width} ${projection.height}`}
      width={Math.floor(projection.width * scale)}
      height={Math.floor(projection.height * scale)}
      aria-hidden
    >
      <Ground {...{ layout, nodes, projection }} />
      {draw(projection)}
    </svg>
  );
  return (
    <div className={styles.layout}>
      <div ref={room} className={styles.room} style={{ '--aspect': String(down / across) }}>
        <div
          ref={scroller}
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it.
          tabIndex={zoom > 1 && !renderSurface ? 0 : undefined}
          className={`${styles.scroller} ${zoom > 1 ? styles.zoomed : ''}`}
        >
          {projection && renderSurface ? renderSurface(picture, projection) : picture}
        </div>
      </div>
      <div className={styles.tools}>
        <Button
          look="quiet"
          icon={Download}
          label={t`Download the map`}
          onClick={() => svg.current && downloadSvg(svg.current, 'map')}
        />
        {(isDense || zoom > 1) && (
          <>
            <Button
              look="quiet"
              icon={ZoomIn}
              label={t`Zoom in`}
              aria-disabled={!isDense}
              onClick={() => isDense && setZoom(zoom * 2)}
            />
            <Button
              look="quiet"
              icon={ZoomOut}
              label={t`Zoom out`}
              aria-disabled={zoom === 1}
              onClick={() => setZoom(Math.max(1, zoom / 2))}
            />
          </>
        )}
      </div>
      <p className={styles.legend}>{legend}</p>
    </div>
  );
}
