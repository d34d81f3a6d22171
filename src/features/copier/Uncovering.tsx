// Hidden units: the player makes some moves in the other game, says what came up, and is given the next.
import { plural, t } from '@lingui/core/macro';
import { Pencil, RotateCcw, Undo2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { hasModifier, letterKeyOf } from '../../controls/keys';
import { letterOf } from '../../core/puzzle';
import type { Answer } from '../../core/solution';
import { describeUnsolved, textOf } from '../../kinds/text';
import { talliesOf } from '../../kinds/tubes/grid';
import type { TubePuzzle } from '../../kinds/tubes/rules';
import { HIDDEN, PALETTE, type Colour } from '../../kinds/tubes/tube';
import { GridTubes } from '../../kinds/tubes/view/painter/GridTubes';
import { Palette } from '../../kinds/tubes/view/painter/Palette';
import { Searching } from '../../parts/solver/Searching';
import { useAnswer } from '../../parts/solver/useTask';
import { useGame } from '../../parts/useGame';
import { gridOfPuzzle } from './copy';
import { probeOf, restarted, withAnswer, type Probe } from './learning';
import { ShowButton, showSteps } from './ShowButton';
import type { Copying } from './useCopy';
import styles from './Uncovering.module.css';

interface Props {
  readonly reached: TubePuzzle;
  readonly copying: Copying;
}

function Moves({ probe: { puzzle, moves, positions } }: { readonly probe: Probe }): ReactNode {
  const text = textOf(puzzle);
  return (
    <ol className={styles.moves} aria-label={t`Moves to make`}>
      {[...moves.entries()].map(([step, move]) => (
        <li key={step}>
          <b>{text.move(positions[step], move)}</b> <small>{text.caution?.(positions[step], move)}</small>
        </li>
      ))}
    </ol>
  );
}

/** The end of the uncovering, one way or the other. */
function Outcome({
  answer,
  reached,
  copying: { copy, change },
}: Props & { readonly answer: Answer }): ReactNode {
  const game = useGame();
  if (answer.status === 'too-large') return <p>{describeUnsolved(reached, answer)}</p>;
  if (answer.status === 'solved') {
    const moves = Number(answer.solution.length);
    return (
      <>
        <h3>{t`The rest is certain.`}</h3>
        <p>
          {plural(moves, {
            0: 'This is solved already.',
            one: 'From here it can be done, in # move.',
            other: 'From here it can be done, in # moves.',
          })}
        </p>
        <ShowButton onClick={moves ? () => void showSteps(game, reached, copy) : undefined} />
      </>
    );
  }
  const again = restarted(copy);
  if (again.reached?.notation === reached.notation)
    return (
      <>
        <h3>{t`Nothing more can be uncovered, even from the start.`}</h3>
        <p>{t`Check the copy, or add an empty tube to it if the other game gives you one.`}</p>
      </>
    );
  return (
    <>
      <h3>{t`A dead end. Restart the level in the other game.`}</h3>
      <p>{t`Every colour that you have uncovered is kept, so the next try gets further.`}</p>
      <Button look="primary" icon={RotateCcw} onClick={() => change(again)}>{t`I have restarted`}</Button>
    </>
  );
}

export function Uncovering({ reached, copying }: Props): ReactNode {
  const { copy, change, undo } = copying;
  const search = useAnswer(reached);
  const answer = search.value;
  const probe =
    answer?.status === 'hidden' && answer.moves.length > 0 ? probeOf(reached, answer.moves) : undefined;
  const isAsking = probe !== undefined || (!answer && reached.hasHidden);
  const answered = (colour: Colour): ReturnType<typeof withAnswer> =>
    probe && withAnswer(copy, probe, colour);
  const tell = (colour: Colour): void => {
    const next = answered(colour);
    if (next) change(next);
  };

  // The button that led here is gone, and the focus must not go with it.
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!group.current?.contains(document.activeElement)) group.current?.focus();
  });

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- The keys stand for the buttons inside it.
    <div
      ref={group}
      className={styles.uncovering}
      tabIndex={-1}
      onKeyDown={({ nativeEvent: event }) => {
        const key = letterKeyOf(event).toUpperCase();
        if (key.length === 1 && PALETTE.includes(key) && !hasModifier(event)) tell(PALETTE.indexOf(key) + 1);
      }}
    >
      <div className={styles.tubes}>
        <GridTubes
          grid={gridOfPuzzle(reached, copy.grid.rows, probe?.end)}
          move={probe?.moves.at(-1)}
          ringed={probe?.slot}
        />
      </div>
      <div className={styles.words} aria-live="polite">
        {probe ? <Moves probe={probe} /> : answer && <Outcome {...{ answer, reached, copying }} />}
        <Searching watched={search} />
      </div>
      {isAsking && (
        <section className={styles.question} aria-label={t`What colour came up?`}>
          <h3>
            {t`What colour came up?`}{' '}
            {probe && <small>{t`In tube ${{ tube: letterOf(probe.slot.tube) }}`}</small>}
          </h3>
          <Palette
            tallies={talliesOf(copy.grid)}
            isRuledOut={(colour) => answered(colour) === undefined}
            onChoose={tell}
          />
        </section>
      )}
      <div className={styles.ways}>
        <Button look="quiet" icon={Undo2} aria-disabled={!undo} onClick={undo}>{t`Undo`}</Button>
        <small>{reached.hasHidden && t`Still hidden: ${{ count: reached.counts[HIDDEN] }}`}</small>
        <Button look="quiet" icon={Pencil} onClick={() => change({ ...copy, reached: undefined })}>
          {t`Edit the copy`}
        </Button>
      </div>
    </div>
  );
}
