// A tower, beside a counter that counts its moves in binary.
import { t } from '@lingui/core/macro';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Size } from '../../../../controls/board/BoardFrame';
import type { WhyProps } from '../../../../controls/board/view';
import { Caption, Dials, Explainer, Transport } from '../../../../controls/why/Explainer';
import { Figure } from '../../../../controls/why/Figure';
import { Hop } from '../../../../controls/why/Hop';
import { useSteps } from '../../../../controls/why/useSteps';
import type { Position } from '../../../../core/puzzle';
import { inOneLine, numeral } from '../../../../locales/format';
import { MOST_DISCS, type HanoiPuzzle } from '../../rules';
import { hanoiText } from '../../text';
import { layOut, restingPoses } from '../layout';
import { Disc, Pegs } from '../pieces';
import { Counter } from './Counter';
import { describeSeconds, digitTurnedOn, solutionOf, towerOf } from './counting';
import { Rhythm } from './Rhythm';
import pieceStyles from '../pieces.module.css';
import styles from './why.module.css';

const PLAIN_ROOM = { width: 400, height: 190 };

/** While it is short enough, as the sum that shows the doubling: 7 + 1 + 7. */
function describeLength(length: bigint): string {
  const moves = length === 1n ? t`1 move` : t`${{ moves: numeral(length) }} moves`;
  const half = numeral(length / 2n);
  return length > 1n && length < 100_000n ? `${half} + 1 + ${half} = ${moves}` : moves;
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
  const puzzle = useMemo(() => towerOf(own, discs), [own, discs]);
  const solution = solutionOf(puzzle);
  const steps = useSteps(solution.length);
  const { step, length } = steps;
  const position = solution.positionAfter(step);
  const disc = digitTurnedOn(step);
  useEffect(() => onShow(puzzle.notation), [onShow, puzzle]);

  function resize(height: number): void {
    setDiscs(height);
    steps.restartAt(0n);
  }

  return (
    <Explainer
      idea={t`The tower counts in binary.`}
      more={inOneLine(
        t`Count the moves with one digit for each disc: the digit that turns on is the disc that moves.`,
        t`Each extra disc adds a digit, which doubles the count.`,
      )}
      controls={
        <>
          <Rhythm {...{ discs, step }} />
          <Transport steps={steps} />
          <p className={styles.total} aria-live="polite" aria-atomic>
            <b>{describeLength(length)}</b> {t`At a move a second: ${{ time: describeSeconds(length) }}`}
          </p>
          <Dials
            dials={[{ label: t`Discs`, value: discs, least: 1, most: MOST_DISCS[3], onChange: resize }]}
          />
        </>
      }
    >
      <Figure plainRoom={PLAIN_ROOM} description={hanoiText(puzzle).position(position)}>
        {(room) => <Tower key={discs} position={position} lit={disc} {...room} />}
      </Figure>
      <Counter digits={discs} count={step} />
      <Caption
        title={step === 0n ? t`Start` : t`Move ${{ step: numeral(step) }}`}
        text={step === 0n ? t`Every digit is off.` : t`Digit ${disc} turns on, so disc ${disc} moves.`}
        isPlaying={steps.isPlaying}
      />
    </Explainer>
  );
}
