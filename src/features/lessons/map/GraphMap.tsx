import { t } from '@lingui/core/macro';
import { Radar } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import { Button } from '../../../controls/Button';
import { shortestWay, type GraphNode } from '../../../core/graph';
import type { Position } from '../../../core/puzzle';
import { isHelpOffered, previewOf } from '../../../game/session/board';
import { historyOf } from '../../../game/timeline';
import { inOneLine } from '../../../locales/format';
import { useGame, useSession } from '../../../parts/useGame';
import { describePointed, describeWave } from './describeNode';
import { Dots, Ring, Route, type DotLook } from './drawing';
import { GraphText } from './GraphText';
import { MapFrame } from './MapFrame';
import type { Projection } from './projection';
import { Surface } from './Surface';
import type { Graph } from './useGraph';
import { useAid, useWave } from './useWave';
import styles from './map.module.css';

const LONGEST_ROUTE = 300;
/** Dots that crowd closer than this would hide a route that ran under them. */
const CROWDED_UNIT = 16;

/** The positions that led to the one on the board, through the replay too if one is open. */
function useRoute(): Position[] {
  const timeline = useSession((session) => session.timeline);
  const replay = useSession(({ mode }) => (mode.is === 'replay' ? mode : undefined));
  const own = historyOf(timeline)
    .slice(0, (replay?.origin ?? timeline.cursor) + 1)
    .slice(-LONGEST_ROUTE);
  const { solution, step = 0n } = replay ?? {};
  const length = Math.min(Number(step), LONGEST_ROUTE);
  const replayed = solution
    ? Array.from({ length }, (_, back) => solution.positionAfter(step - BigInt(back))).toReversed()
    : [];
  return [...own.map(({ position }) => position), ...replayed].slice(-LONGEST_ROUTE);
}

function distanceLooks(nodes: readonly GraphNode[]): (node: GraphNode) => DotLook {
  const farthest = Math.max(1, ...nodes.map(({ toGoal = 0 }) => toGoal));
  return ({ toGoal }) =>
    toGoal === undefined
      ? { text: '×' }
      : {
          state: 'shaded',
          text: String(toGoal),
          farness: toGoal / farthest,
        };
}

const waveLook = ({ fromStart }: GraphNode, layer = -1): DotLook =>
  fromStart > layer ? {} : { state: fromStart === layer ? 'front' : 'reached', text: String(fromStart) };

export function GraphMap(graph: Graph): ReactNode {
  const { dispatch } = useGame();
  const { puzzle, layout, nodes, indexOf } = graph;
  const position = useSession(({ board }) => board.position);
  const here = indexOf(position);
  const route = useRoute().map(indexOf);
  const previewed = useSession(previewOf);
  const pointed = previewed && indexOf(previewed);

  const showsDistances = useAid('distances');
  const showsWay = useAid('route');
  const { layer, isOver, toggle } = useWave(nodes[0].toGoal ?? nodes[nodes.length - 1].fromStart);
  // Once the wave has ended, the map is the player's again.
  const isSpreading = layer !== undefined && !isOver;
  const lookOf = useMemo(
    () =>
      showsDistances && !isSpreading ? distanceLooks(nodes) : (node: GraphNode) => waveLook(node, layer),
    [nodes, showsDistances, isSpreading, layer],
  );
  const wayFrom = showsWay && !isSpreading ? here : isOver ? 0 : undefined;
  const way = wayFrom === undefined ? [] : shortestWay(nodes, wayFrom);

  const isWithheld = !useSession(isHelpOffered);
  const about = inOneLine(layout.caption, t`A diamond marks a goal.`);

  const top = useRef<HTMLDivElement>(null);
  function inSight(act: () => void): void {
    act();
    top.current?.closest('[data-part=panel-body]')?.scrollTo(0, 0);
  }

  function caption(): string {
    if (pointed !== undefined) return describePointed(puzzle, position, nodes[pointed], showsDistances);
    return layer === undefined
      ? t`Point at a dot or tap it to see it. Choose a ringed one to go there.`
      : describeWave(nodes, layer, isOver);
  }

  function draw(projection: Projection): ReactNode {
    const { points, radius, unit } = projection;
    const routes = !isSpreading && (
      <>
        <Route kind="yours" points={route.map((index) => points[index])} />
        <Route kind="shortest" points={way.map((index) => points[index])} />
      </>
    );
    return (
      <>
        {unit >= CROWDED_UNIT && routes}
        <Dots {...{ puzzle, nodes, projection, lookOf }} />
        {unit < CROWDED_UNIT && routes}
        {!isSpreading &&
          nodes[here].next.map((index) => (
            <Ring key={index} kind="neighbour" at={points[index]} radius={radius} />
          ))}
        {!isSpreading && <Ring kind="you" at={points[here]} radius={radius} />}
        {pointed !== undefined && <Ring kind="pointed" at={points[pointed]} radius={radius} />}
      </>
    );
  }

  return (
    <>
      <div ref={top}>
        <MapFrame
          {...{ layout, nodes, draw }}
          focus={pointed ?? here}
          legend={
            <span
              className={styles.key}
              data-state="you"
            >{t`You: ${{ position: layout.name(position) }}`}</span>
          }
          renderSurface={(picture, { points }) => (
            <Surface {...{ graph, points, here, pointed }}>{picture}</Surface>
          )}
        />
        <p className={styles.caption} aria-live="polite">
          {caption()}
        </p>
      </div>
      {isWithheld ? (
        <p className="aside">{about}</p>
      ) : (
        <>
          {' '}
          <div className="buttons">
            <Button
              aria-pressed={showsDistances}
              onClick={() => inSight(() => dispatch({ is: 'toggle-aid', aid: 'distances' }))}
            >{t`Distances`}</Button>
            <Button
              aria-pressed={showsWay}
              onClick={() => inSight(() => dispatch({ is: 'toggle-aid', aid: 'route' }))}
            >{t`Shortest route`}</Button>
            <Button
              icon={Radar}
              aria-pressed={layer !== undefined}
              onClick={() => inSight(toggle)}
            >{t`Watch the search`}</Button>
          </div>
          {layer === undefined ? (
            <p className="aside">{inOneLine(about, t`These three buttons count as help.`)}</p>
          ) : (
            <>
              <p className="aside">{t`Breadth-first search visits every position one move from the start, then every new one two moves away, and so on, like a ripple. It finishes each ring before it begins the next. So when it first touches the goal, every shorter route has already been tried: the first arrival is the shortest.`}</p>
              <div className="buttons">
                <Button
                  onClick={() => dispatch({ is: 'open-panel', panel: 'search' })}
                >{t`Step through it`}</Button>
              </div>
            </>
          )}
        </>
      )}
      <GraphText {...graph} {...{ here, showsDistances }} />
    </>
  );
}
