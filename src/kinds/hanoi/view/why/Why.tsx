// A tower, beside a counter that counts its moves in binary.
import { t } from '@lingui/core/macro';
import { Minus, Plus } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Size } from '../../../../controls/board/BoardFrame';
import type { WhyProps } from '../../../../controls/board/view';
import { Button } from '../../../../controls/Button';
import { Caption, Dials, Explainer, Transport } from '../../../../controls/why/Explainer';
import { Figure } from '../../../../controls/why/Figure';
import { Hop } from '../../../../controls/why/Hop';
import { useSteps } from '../../../../controls/why/useSteps';
import type { Position } from '../../../../core/puzzle';
import { inOneLine, numeral } from '../../../../locales/format';
import { isTower, MOST_DISCS, type HanoiPuzzle } from '../../rules';
import { hanoiText } from '../../text';
import { layOut, restingPoses } from '../layout';
import { Disc, Pegs } from '../pieces';
import { Counter } from './Counter';
import { digitTurnedOn, firstCount, followsCounter, plainTower, solutionOf } from './counting';
import { Doubling } from './Doubling';
import pieceStyles from '../pieces.module.css';
import styles from './why.module.css';

const PLAIN_ROOM = { width: 400, height: 190 };
/** A longer reading does not fit the caption. */
const LONGEST_READING = 4096n;

function noteOn(own: HanoiPuzzle): string | undefined {
  if (!followsCounter(own)) return t`Yours has a twist. This is the plain tower behind it.`;
  if (!isTower(own.start)) return t`Yours starts part of the way through the count.`;
  return isTower(own.goal) ? undefined : t`Yours stops part of the way through the count.`;
}

function describeCount(count: bigint): string {
  return count < LONGEST_READING
    ? t`${{ digits: count.toString(2) }} is binary for ${{ count: numeral(count) }}`
    : t`Move ${{ step: numeral(count) }}`;
}

function Tower({
  position,
  lit,
  width,
  height,
}: Size & Readonly<{ position: Position; lit: number }>): ReactNode {
  const layout = useMemo(
    () => layOut(3, position.length, { width, height }),
    [position.length, width, height],
  );
  return (
    <>
      <Pegs layout={layout} />
      {restingPoses(layout, position)
        .map((at, index) => ({ at, disc: index + 1 }))
        .map(({ at, disc }) => (
          <Hop key={disc} place={position[disc - 1]} at={at} over={layout.pegTop - 4}>
            <g className={pieceStyles.disc} data-state={disc === lit ? 'lit' : undefined}>
              <Disc layout={layout} disc={disc} />
            </g>
          </Hop>
        ))}
    </>
  );
}

export default function Why({ puzzle: own, onShow }: WhyProps<HanoiPuzzle>): ReactNode {
  const [discs, setDiscs] = useState(own.start.length);
  const isOwnHeight = discs === own.start.length;
  const puzzle = isOwnHeight && followsCounter(own) ? own : plainTower(discs);
  const { notation } = puzzle;
  const solution = solutionOf(puzzle);
  const steps = useSteps(solution.length);
  const { step } = steps;
  const position = solution.positionAfter(step);
  const count = firstCount(puzzle) + step;
  const disc = step === 0n ? 0 : digitTurnedOn(count);
  useEffect(() => onShow(notation), [onShow, notation]);

  function resize(height: number): void {
    if (height < 1 || height > MOST_DISCS[3]) return;
    setDiscs(height);
    steps.restartAt();
  }

  return (
    <Explainer
      idea={t`One more disc doubles the moves, plus one.`}
      more={inOneLine(
        t`The smaller discs come off the largest, and then go back on.`,
        t`Counting in binary has the same rhythm, so the digit that turns to 1 is the disc to move.`,
      )}
      note={isOwnHeight && noteOn(own)}
      controls={
        <>
          <Transport steps={steps} />
          <Doubling {...{ discs, count }} />
          <div className={styles.height}>
            <Button
              icon={Minus}
              label={t`One disc fewer`}
              aria-disabled={discs === 1}
              onClick={() => resize(discs - 1)}
            />
            <Dials
              dials={[{ label: t`Discs`, value: discs, least: 1, most: MOST_DISCS[3], onChange: resize }]}
            />
            <Button
              icon={Plus}
              label={t`One disc more`}
              aria-disabled={discs === MOST_DISCS[3]}
              onClick={() => resize(discs + 1)}
            />
          </div>
        </>
      }
    >
      <Figure plainRoom={PLAIN_ROOM} description={hanoiText(puzzle).position(position)}>
        {(room) => <Tower key={discs} position={position} lit={disc} {...room} />}
      </Figure>
      <Counter digits={discs} count={count} turnedOn={disc} />
      <Caption
        title={step === 0n ? t`Start` : describeCount(count)}
        text={step === 0n ? t`Each disc has a digit.` : t`The digit of disc ${disc} turns to 1, so it moves.`}
        isPlaying={steps.isPlaying}
      />
    </Explainer>
  );
}
