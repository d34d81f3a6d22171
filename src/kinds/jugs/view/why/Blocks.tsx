// The water as blocks the size of the jugs' common divisor, which says what amounts can be made.
import { plural, t } from '@lingui/core/macro';
import { ArrowDownToLine, ArrowRight, Droplet, Pause, Play } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { WhyProps } from '../../../../controls/board/view';
import { Button } from '../../../../controls/Button';
import { Caption, Dials, Explainer, tooLarge } from '../../../../controls/why/Explainer';
import { Figure } from '../../../../controls/why/Figure';
import { useSteps } from '../../../../controls/why/useSteps';
import { exploreGraph } from '../../../../core/graph';
import { letterOf, type Move } from '../../../../core/puzzle';
import { inOneLine, listed, numeral } from '../../../../locales/format';
import { findObstacle, gcd } from '../../obstacles';
import { amountsOf, DRAIN, JugPuzzle, TAP } from '../../rules';
import { describeMove, jugsText } from '../../text';
import { Amounts } from './Amounts';
import { BlockJugs } from './BlockJugs';
import { blockSize, positionOf, stacksAlong } from './stacks';
import { amountsAt, largestAmount, withGoal, withSize } from './variations';
import { bestWay } from './ways';
import styles from './why.module.css';

const PLAIN_ROOM = { width: 360, height: 240 };
/** Two rows of lamps. */
const LARGEST_AMOUNT = 36;
const MOST_JUGS = 3;
const LEAST_RANGE = 12;
/** The picture makes this many moves by itself, unless the player takes over. */
const SHOWN_MOVES = 8;
const IMPOSSIBLE = new JugPuzzle([6, 9], { type: 'any', amount: 4 });
const SOLVABLE = new JugPuzzle([4, 6, 9], { type: 'any', amount: 7 });

const fitsBlocks = (puzzle: JugPuzzle): boolean =>
  puzzle.capacities.length <= MOST_JUGS &&
  Math.max(largestAmount(puzzle), ...amountsOf(puzzle.goal)) <= LARGEST_AMOUNT;

/** It fails for the same reason, or succeeds too. */
function standInFor(puzzle: JugPuzzle): JugPuzzle {
  const obstacle = findObstacle(puzzle, puzzle.start);
  if (obstacle?.is === 'not-a-multiple') return IMPOSSIBLE;
  return obstacle ? withGoal(SOLVABLE, { type: 'any', amount: 10 }) : SOLVABLE;
}

/** Of a goal with several amounts, the picture is about one that cannot be made. */
function withOneAmount(puzzle: JugPuzzle): JugPuzzle {
  const amount = amountsOf(puzzle.goal).find((each) => each % blockSize(puzzle) !== 0);
  return amount === undefined || puzzle.goal.type === 'total'
    ? puzzle
    : withGoal(puzzle, { type: 'any', amount });
}

function verdictOn(puzzle: JugPuzzle, possible: ReadonlySet<number>): string {
  const [goal] = amountsOf(puzzle.goal);
  if (goal % blockSize(puzzle) !== 0) return t`To make ${goal} you would need a piece of a block.`;
  if (!possible.has(goal))
    return t`${goal} is a whole number of blocks, but these jugs still cannot make it.`;
  return puzzle.capacities.reduce(gcd) === 1 && possible.size > largestAmount(puzzle)
    ? t`No larger block fits them all, so every amount can be made.`
    : t`${goal} is a whole number of blocks, so it can be made.`;
}

function faceOf([from, to]: Move, hasRoom: boolean): ReactNode {
  if (from === TAP) return hasRoom ? t`Fill` : <Droplet aria-hidden size={18} />;
  if (to === DRAIN) return hasRoom ? t`Empty` : <ArrowDownToLine aria-hidden size={18} />;
  if (hasRoom) return t`Pour into ${{ jug: to }}`;
  return (
    <>
      <ArrowRight aria-hidden size={14} strokeWidth={3} />
      {to}
    </>
  );
}

interface MovesProps {
  readonly puzzle: JugPuzzle;
  readonly canPlay: (move: Move) => boolean;
  readonly onMove: (move: Move) => void;
}

/** Every move, under the jug that it fills or takes from. */
function MoveButtons({ puzzle, canPlay, onMove }: MovesProps): ReactNode {
  return puzzle.capacities.map((_, jug) => (
    <div key={letterOf(jug)}>
      {puzzle.moves
        .filter(([from, to]) => (from === TAP ? to : from) === letterOf(jug))
        .map((move) => (
          <Button
            key={move}
            aria-label={describeMove(move)}
            aria-disabled={!canPlay(move)}
            onClick={() => canPlay(move) && onMove(move)}
          >
            {faceOf(move, puzzle.capacities.length < MOST_JUGS)}
          </Button>
        ))}
    </div>
  ));
}

export function Blocks({ puzzle: own, onShow }: WhyProps<JugPuzzle>): ReactNode {
  const [puzzle, setPuzzle] = useState(() => (fitsBlocks(own) ? withOneAmount(own) : standInFor(own)));
  const [most] = useState(Math.max(LEAST_RANGE, ...puzzle.capacities.map((size) => size + 1)));
  const { possible, shown } = useMemo(() => {
    const nodes = exploreGraph(puzzle);
    return {
      possible: amountsAt(
        puzzle,
        nodes.map(({ position }) => position),
      ),
      shown: bestWay(puzzle, nodes).moves.slice(0, SHOWN_MOVES),
    };
  }, [puzzle]);
  const steps = useSteps(BigInt(shown.length));
  const [ownMoves, setOwnMoves] = useState<readonly Move[]>([]);
  const stacks = stacksAlong(puzzle, [...shown.slice(0, Number(steps.step)), ...ownMoves]);
  const position = positionOf(puzzle, stacks);
  const size = blockSize(puzzle);
  const challenge = amountsOf(puzzle.goal)[0] % size === 0 ? t`Start` : t`Try to split a block`;
  useEffect(() => onShow(puzzle.notation), [onShow, puzzle]);

  function play(move: Move): void {
    steps.seek(steps.step);
    setOwnMoves([...ownMoves, move]);
  }

  function playOrPause(): void {
    setOwnMoves([]);
    steps.playOrPause();
  }

  function resize(jug: number, capacity: number): void {
    setPuzzle(withSize(puzzle, jug, capacity));
    setOwnMoves([]);
    steps.restartAt(0n);
  }

  return (
    <Explainer
      idea={t`This water comes in blocks of ${size}.`}
      more={inOneLine(
        t`Jugs of ${{ sizes: listed(puzzle.capacities.map(numeral)) }} hold whole blocks, so no move ever splits one.`,
        verdictOn(puzzle, possible),
      )}
      note={!fitsBlocks(own) && tooLarge()}
      controls={
        <>
          <Amounts
            label={t`Can be made`}
            largest={largestAmount(puzzle)}
            lit={possible}
            possible={possible}
            goals={amountsOf(puzzle.goal)}
          />
          <Dials
            dials={puzzle.capacities.map((value, jug) => ({
              label: t`Jug ${{ jug: letterOf(jug) }}`,
              value,
              least: 1,
              most,
              onChange: (capacity) => resize(jug, capacity),
            }))}
          />
        </>
      }
    >
      <Caption
        title={stacks.move ? describeMove(stacks.move) : challenge}
        text={
          stacks.move
            ? plural(stacks.moved.length, { one: '# whole block moves.', other: '# whole blocks move.' })
            : t`Make any move, or change the sizes.`
        }
        unseen={jugsText(puzzle).position(position)}
        isPlaying={steps.isPlaying}
      />
      <Figure
        plainRoom={PLAIN_ROOM}
        description={t`The jugs, with their water in blocks of ${size}: ${{ position: jugsText(puzzle).position(position) }}.`}
      >
        {(room) => <BlockJugs key={puzzle.notation} {...{ puzzle, stacks }} {...room} />}
      </Figure>
      <div className={styles.moves} style={{ '--columns': String(puzzle.capacities.length + 1) }}>
        <MoveButtons puzzle={puzzle} canPlay={(move) => puzzle.play(position, move).ok} onMove={play} />
        <Button
          look="primary"
          icon={steps.isPlaying ? Pause : Play}
          label={steps.isPlaying ? t`Pause` : t`Play`}
          onClick={playOrPause}
        />
      </div>
    </Explainer>
  );
}
