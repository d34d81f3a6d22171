// A colour sort, with its changes of colour marked and counting down.
import { plural, t } from '@lingui/core/macro';
import { useMemo, type ReactNode } from 'react';
import type { WhyProps } from '../../../../controls/board/view';
import { Caption, Explainer, tooLarge, Transport } from '../../../../controls/why/Explainer';
import { Figure } from '../../../../controls/why/Figure';
import { useSteps } from '../../../../controls/why/useSteps';
import type { Answer } from '../../../../core/solution';
import { inOneLine } from '../../../../locales/format';
import type { TubePuzzle } from '../../rules';
import { describeMove, tubeText } from '../../text';
import { OtherColours } from '../usePaints';
import { MarkedTubes } from './MarkedTubes';
import { effectsAlong, hasNewMark, stagesAlong, type Effect, type Stage } from './marks';
import { shownFor } from './shown';
import { Tally } from './Tally';
import styles from './why.module.css';

const PLAIN_ROOM = { width: 400, height: 300 };

function describeMarks({ rule }: TubePuzzle, stages: readonly Stage[]): string {
  const hasMarkedBottom = stages.some(({ tubes }) => tubes.some((units) => units.at(0)?.isMarked));
  if (rule === 'balls')
    return hasMarkedBottom
      ? t`A pin marks each ball that lies above another colour, or in the wrong tube.`
      : t`A pin marks each ball that lies above another colour.`;
  return hasMarkedBottom
    ? t`A pin marks each place where two colours touch, or where a bottom layer must move.`
    : t`A pin marks each place where two colours touch.`;
}

function describeEffect(effect: Effect, before: Stage, after: Stage): string {
  if (effect === 'clears') return t`That removes a pin.`;
  if (effect === 'adds') return t`That makes room, but adds a pin.`;
  return hasNewMark(before, after)
    ? t`One pin goes, but another comes.`
    : t`No pin goes: it only makes room.`;
}

function Countdown({ own, answer }: Readonly<{ own: TubePuzzle; answer: Answer }>): ReactNode {
  const { puzzle, stages } = useMemo(() => {
    const shown = shownFor(own, answer);
    return { puzzle: shown.puzzle, stages: stagesAlong(shown.puzzle, shown.moves) };
  }, [own, answer]);
  const effects = effectsAlong(stages);
  const steps = useSteps(BigInt(effects.length));
  const step = Number(steps.step);
  const landed = Number(steps.landed);
  const stage = stages[step];
  const isSolvable = puzzle.isSolved(stages[effects.length].position);
  const isStuck = !isSolvable && step === effects.length;
  const marksLeft = plural(stage.marks, { one: '# pin left', other: '# pins left' });
  const comment =
    step === 0 ? t`Watch the pins count down.` : describeEffect(effects[step - 1], stages[step - 1], stage);
  return (
    <Explainer
      idea={puzzle.rule === 'balls' ? t`Each stray ball costs a move.` : t`Parting two colours takes a move.`}
      more={inOneLine(
        describeMarks(puzzle, stages),
        isSolvable
          ? t`A move removes one pin at most, so par is the pins plus the moves that only make room.`
          : t`Removing the pins takes room, and here even the best try runs out of it.`,
      )}
      note={
        puzzle !== own &&
        (own.hasHidden ? t`Yours is partly hidden. This one has the same idea.` : tooLarge())
      }
      controls={
        <>
          {isSolvable && <Tally marks={stages[0].marks} effects={effects} step={landed} />}
          <Transport steps={steps} />
        </>
      }
    >
      <Figure plainRoom={PLAIN_ROOM} description={tubeText(puzzle).position(stage.position)}>
        {(room) => <MarkedTubes {...{ puzzle, stage }} {...room} />}
      </Figure>
      <div className={styles.now} data-effect={effects[step - 1]}>
        <b key={stages[landed].marks} className={styles.count} aria-hidden>
          {stages[landed].marks}
        </b>
        <Caption
          title={stage.move ? describeMove(puzzle, stages[step - 1].position, stage.move) : t`Start`}
          text={isStuck ? t`No way removes more pins.` : comment}
          unseen={marksLeft}
          isPlaying={steps.isPlaying}
        />
      </div>
    </Explainer>
  );
}

export default function Why({ puzzle, answer, searching, colours }: WhyProps<TubePuzzle>): ReactNode {
  if (!answer) return searching;
  return (
    <OtherColours value={colours}>
      <Countdown own={puzzle} answer={answer} />
    </OtherColours>
  );
}
