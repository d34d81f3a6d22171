// All the steps at a glance. Other games do not letter their tubes, so here they are numbered as they stand.
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { CopyButton } from '../../controls/CopyButton';
import { placeOf, type Move, type Position } from '../../core/puzzle';
import { playedHistory } from '../../game/timeline';
import { textOf } from '../../kinds/text';
import { nameOf } from '../../kinds/tubes/colours';
import { paintOf } from '../../kinds/tubes/paints';
import { TubePuzzle } from '../../kinds/tubes/rules';
import { topOf, type Colour } from '../../kinds/tubes/tube';
import { GridTubes } from '../../kinds/tubes/view/painter/GridTubes';
import { ColourSymbol } from '../../kinds/tubes/view/Tube';
import { OtherColours } from '../../kinds/tubes/view/usePaints';
import { inOneLine } from '../../locales/format';
import { Searching } from '../../parts/solver/Searching';
import { useAnswer } from '../../parts/solver/useTask';
import { useSession } from '../../parts/useGame';
import { gridOfPuzzle } from './copy';
import styles from './MoveList.module.css';

interface Step {
  readonly number: number;
  readonly tubes: string;
  readonly colour: Colour;
  readonly caution?: string;
}

const stepOf = (puzzle: TubePuzzle, number: number, before: Position, move: Move): Step => ({
  number,
  tubes: `${placeOf(move[0]) + 1} → ${placeOf(move[1]) + 1}`,
  colour: topOf(before[placeOf(move)]),
  caution: textOf(puzzle).caution?.(before, move) && t`May need a second pour.`,
});

const asLine = ({ number, tubes, colour, caution }: Step): string =>
  inOneLine(`${number}. ${tubes} (${nameOf(colour)})`, caution);

export default function MoveList(): ReactNode {
  const { puzzle, options } = useSession(({ setup }) => setup);
  const timeline = useSession((session) => session.timeline);
  const history = playedHistory(timeline);
  const { position, count } = history[history.length - 1];
  const search = useAnswer(puzzle, position);
  if (search.value?.status !== 'solved' || !(puzzle instanceof TubePuzzle))
    return <Searching watched={search} />;

  const { solution } = search.value;
  const made = Number(count);
  const steps = [
    ...history.flatMap(({ move, count: number }, index) =>
      move ? stepOf(puzzle, Number(number), history[index - 1].position, move) : [],
    ),
    ...solution
      .movesAfter(0n, Number(solution.length))
      .map((move, index) => stepOf(puzzle, made + index + 1, solution.positionAfter(BigInt(index)), move)),
  ];
  return (
    <OtherColours value={options?.colours}>
      <div className={styles.start}>
        <GridTubes grid={gridOfPuzzle(puzzle, options?.rows)} isNumbered />
      </div>
      <ol className={styles.steps} aria-label={t`Steps`}>
        {steps.map(({ number, tubes, colour, caution }) => (
          <li
            key={number}
            className={number <= made ? styles.made : undefined}
            aria-current={number === made + 1 ? 'step' : undefined}
          >
            <small>{number}</small>
            <svg viewBox="-10 -10 20 20" role="img" aria-label={nameOf(colour)}>
              <circle r={9.5} fill={paintOf(colour, options?.colours).fill} stroke="#8886" />
              <ColourSymbol colour={colour} size={11} />
            </svg>
            <b>
              {tubes}
              {caution && '*'}
            </b>
          </li>
        ))}
      </ol>
      {steps.some(({ caution }) => caution) && <p className="aside">* {t`May need a second pour.`}</p>}
      <div className="buttons">
        <CopyButton text={() => steps.map(asLine).join('\n')} />
      </div>
    </OtherColours>
  );
}
