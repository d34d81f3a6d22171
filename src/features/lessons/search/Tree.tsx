import { t } from '@lingui/core/macro';
import { Download } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../../../controls/Button';
import { downloadSvg } from '../../../controls/svgFile';
import type { Point } from '../../../core/graph';
import { frontierAt, wayTraced, type TreeNode } from '../../../core/trace';
import { textOf } from '../../../kinds/text';
import { numeral } from '../../../locales/format';
import { idOf, type StepProps } from './StepLists';
import styles from './Tree.module.css';

/** The row of each node of a tree drawn sideways: a row for each leaf, and a parent midway between its children. */
function treeRows(nodes: readonly TreeNode[]): Map<TreeNode, number> {
  const rows = new Map<TreeNode, number>();
  let leaves = 0;
  function place(node: TreeNode): number {
    const below = nodes.filter(({ parent }) => parent === node).map(place);
    const row = below.length > 0 ? (below[0] + below[below.length - 1]) / 2 : leaves++;
    rows.set(node, row);
    return row;
  }
  place(nodes[0]);
  return rows;
}

const MOST_DRAWN = 250;
/** In the picture's own units, of which this many make one em of the page. */
const EM = 14;
const ROW = 27;
const PILL = 21;
const GAP = 14;
const MARGIN = 2;
const HEADING = 20;

/** Near enough for a pill to hold its name, without measuring the text. */
function widthOf(name: string): number {
  const count = (pattern: RegExp): number => name.match(pattern)?.length ?? 0;
  return 3.7 * name.length + 3.6 * count(/[\w×–]/g) + 1.7 * count(/[A-Z]/g) + 3 * count(/[MW]/g);
}

function Picture({ puzzle, trace, step }: StepProps): ReactNode {
  const nodes = step.round.nodes.slice(0, step.nodeCount);
  const rows = treeRows(nodes);
  const visited = new Set(step.round.visited.slice(0, step.visitedCount));
  const waiting = new Set(frontierAt(trace, step));
  const way = new Set(wayTraced(trace, step));
  const names = nodes.map(({ position }) => textOf(puzzle).shortPosition(position));
  const pill = 12 + Math.max(...names.map(widthOf));
  const depths = [...new Set(nodes.map(({ depth }) => depth))];
  const xOf = (depth: number): number => MARGIN + pill / 2 + depth * (pill + GAP);
  const centreOf = (node: TreeNode): Point => ({
    x: xOf(node.depth),
    y: HEADING + ((rows.get(node) ?? 0) + 0.5) * ROW,
  });
  const width = xOf(depths.length - 1) + pill / 2 + MARGIN;
  const height = HEADING + (Math.max(...rows.values()) + 1) * ROW;

  function branchTo(node: TreeNode): string {
    if (!node.parent) return '';
    const from = centreOf(node.parent);
    const to = centreOf(node);
    const middle = (from.x + to.x) / 2;
    return `M${from.x + pill / 2} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x - pill / 2} ${to.y}`;
  }
  function stateOf(node: TreeNode): string {
    if (node === step.node || way.has(node)) return 'front';
    if (visited.has(node)) return 'reached';
    return waiting.has(node) ? 'waiting' : 'replaced';
  }
  return (
    <svg
      className={styles.tree}
      viewBox={`0 0 ${width} ${height}`}
      style={{ '--width': `${width / EM}em` }}
      aria-hidden
    >
      {depths.map((depth) => (
        <text key={depth} className={styles.depth} x={xOf(depth)} y={HEADING / 2} dy="0.35em">
          {numeral(depth)}
        </text>
      ))}
      <path className={styles.branches} d={nodes.map(branchTo).join('')} />
      <path className={`${styles.branches} ${styles.way}`} d={[...way].slice(1).map(branchTo).join('')} />
      {nodes.map((node, index) => {
        const { x, y } = centreOf(node);
        return (
          <g
            key={idOf(node)}
            data-state={stateOf(node)}
            data-testid={`branch-${stateOf(node)}`}
            data-current={node === step.node || undefined}
          >
            <rect x={x - pill / 2} y={y - PILL / 2} width={pill} height={PILL} rx={PILL / 2} />
            <text x={x} y={y} dy="0.35em">
              {names[index]}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

export function Tree(props: StepProps): ReactNode {
  const { step } = props;
  const box = useRef<HTMLElement>(null);
  // Not scrollIntoView, which would scroll the panel too.
  useEffect(() => {
    const current = box.current?.querySelector('[data-current]')?.getBoundingClientRect();
    const frame = box.current?.getBoundingClientRect();
    if (!current || !frame) return;
    box.current?.scrollBy(
      current.right - frame.left - frame.width / 2,
      current.top - frame.top - frame.height / 2,
    );
  });
  function download(): void {
    const svg = box.current?.querySelector('svg');
    if (svg) downloadSvg(svg, 'search-tree');
  }
  const isDrawn = step.nodeCount <= MOST_DRAWN;
  const count = numeral(step.nodeCount);
  const most = numeral(MOST_DRAWN);
  return (
    <div className={styles.section}>
      <h3>
        {t`Search tree`} <small>{t`by moves from the start`}</small>
      </h3>
      {isDrawn && (
        <Button look="quiet" icon={Download} label={t`Download the search tree`} onClick={download} />
      )}
      {isDrawn ? (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it.
        <figure ref={box} className={styles.box} tabIndex={0} aria-label={t`Search tree`}>
          <Picture {...props} />
        </figure>
      ) : (
        <p
          className={`${styles.box} ${styles.tooLarge} aside`}
        >{t`The tree has ${count} positions now. Past ${most} it is not drawn, but the lists and counts go on.`}</p>
      )}
    </div>
  );
}
