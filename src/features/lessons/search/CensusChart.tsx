import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Census } from '../../../core/census';
import type { Puzzle } from '../../../core/puzzle';
import { lengthOf } from '../../../core/solution';
import { inOneLine, numeral } from '../../../locales/format';
import { Searching } from '../../../parts/solver/Searching';
import { useAnswer, useJob } from '../../../parts/solver/useTask';
import { useSession } from '../../../parts/useGame';
import mapStyles from '../map/map.module.css';
import styles from './CensusChart.module.css';

const WIDTH = 420;
const HEIGHT = 290;
const PLOT = { left: 12, right: 408, top: 52, bottom: 246 };

const rounded = (count: bigint): string =>
  count.toLocaleString(i18n.locales, {
    notation: count < 1e15 ? 'compact' : 'scientific',
    maximumSignificantDigits: 3,
  });

function describeDepth(depth: bigint): string {
  const count = Number(depth);
  const moves = numeral(depth);
  return plural(count, {
    one: `Your position is ${moves} move from the start.`,
    other: `Your position is ${moves} moves from the start.`,
  });
}

function describeTotal(total: bigint, tallest: bigint, isComplete: boolean): string {
  const count = Number(total);
  const positions = numeral(total);
  const most = numeral(tallest);
  if (!isComplete)
    return t`This puzzle is too large to count to the end. These are its nearest ${positions} positions, counted by how many moves they are from the start. The tallest bar holds ${most}.`;
  return plural(count, {
    one: `This puzzle has ${positions} position.`,
    other: `This puzzle has ${positions} positions, counted by how many moves they are from the start. The tallest bar holds ${most}.`,
  });
}

function describeBar(distance: string, height: bigint): string {
  const count = Number(height);
  const positions = numeral(height);
  return plural(count, {
    one: `${distance} from the start: ${positions} position.`,
    other: `${distance} from the start: ${positions} positions.`,
  });
}

interface Props {
  readonly puzzle: Puzzle;
  readonly hidesPar: boolean;
}

function Bars({
  puzzle,
  hidesPar,
  census: { span, counts, isComplete },
}: Props & { readonly census: Census }): ReactNode {
  const position = useSession(({ board }) => board.position);
  const { value: depth } = useJob('distanceFromStart', { puzzle: puzzle.notation, to: position });
  const par = lengthOf(useAnswer(puzzle).value);
  const barOf = (distance: bigint | undefined): number | undefined =>
    distance !== undefined && distance / span < counts.length ? Number(distance / span) : undefined;
  const you = barOf(depth);
  const goal = hidesPar ? undefined : barOf(par);

  const tallest = counts.reduce((a, b) => (b > a ? b : a));
  const total = counts.reduce((a, b) => a + b);
  const pitch = (PLOT.right - PLOT.left) / counts.length;
  const xOf = (bar: number): number => PLOT.left + (bar + 0.5) * pitch;
  const topOf = (count: bigint): number =>
    PLOT.bottom - Math.max(2, (Number(count) / Number(tallest)) * (PLOT.bottom - PLOT.top));
  const distancesOf = (bar: number): string =>
    span === 1n
      ? numeral(bar)
      : t`${{ first: numeral(BigInt(bar) * span) }} to ${{ last: numeral(BigInt(bar + 1) * span - 1n) }}`;
  const isRoomy = counts.length <= 16;
  const every = isRoomy ? 1 : Math.ceil(counts.length / 6);
  const pins = [
    { name: 'goal', text: t`Goal`, bar: goal, y: 12 },
    { name: 'you', text: t`You`, bar: you, y: 32 },
  ];

  return (
    <>
      <svg className={`${mapStyles.map} ${styles.census}`} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden>
        {pins.map(
          ({ name, text, bar, y }) =>
            bar !== undefined && (
              <g key={name} className={styles.pin} data-pin={name}>
                <path d={`M${xOf(bar)} ${y + 4}V${topOf(counts[bar]) - (isRoomy ? 16 : 2)}`} />
                <text x={Math.min(WIDTH - 16, Math.max(16, xOf(bar)))} y={y}>
                  {text}
                </text>
              </g>
            ),
        )}
        {[...counts.entries()].map(([bar, count]) => (
          <g key={bar}>
            <rect
              className={bar === you ? styles.you : undefined}
              x={xOf(bar) - pitch * 0.42}
              y={topOf(count)}
              width={pitch * 0.84}
              height={PLOT.bottom - topOf(count)}
              rx={Math.min(3, pitch / 4)}
            />
            {isRoomy && (
              <text className={mapStyles.tick} x={xOf(bar)} y={topOf(count) - 4}>
                {rounded(count)}
              </text>
            )}
            {bar % every === 0 && (
              <text className={mapStyles.tick} x={xOf(bar)} y={PLOT.bottom + 15}>
                {rounded(BigInt(bar) * span)}
              </text>
            )}
          </g>
        ))}
        <text className={mapStyles.title} x={WIDTH / 2} y={HEIGHT - 8}>
          {t`Moves from the start`}
        </text>
      </svg>
      {depth !== undefined && <p aria-live="polite">{describeDepth(depth)}</p>}
      <p className="aside">{describeTotal(total, tallest, isComplete)}</p>
      <details className={mapStyles.asText}>
        <summary>{t`The chart as text`}</summary>
        <ul>
          {[...counts.entries()].map(([bar, count]) => (
            <li key={bar}>
              {inOneLine(
                describeBar(distancesOf(bar), count),
                bar === you && t`Yours is among them.`,
                bar === goal && t`The goal is among them.`,
              )}
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}

/** Counts positions by their distance from the start, however many there are. */
export function CensusChart({ puzzle, hidesPar }: Props): ReactNode {
  const census = useJob('census', { puzzle: puzzle.notation });
  return census.value ? (
    <Bars puzzle={puzzle} hidesPar={hidesPar} census={census.value} />
  ) : (
    <Searching watched={census} />
  );
}
