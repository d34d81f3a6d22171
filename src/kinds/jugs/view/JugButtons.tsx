import { t } from '@lingui/core/macro';
import { ArrowDownToLine, Droplet } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Grip } from '../../../controls/board/useGrip';
import { Button } from '../../../controls/Button';
import { letterOf, type Move } from '../../../core/puzzle';
import { DRAIN, TAP, type JugPuzzle } from '../rules';
import { describeMove } from '../text';
import type { Layout } from './layout';
import styles from './JugButtons.module.css';

/** Narrower than this, a button has its icon over its word. */
const ROOMY_BUTTON = 78;
/** In ems. */
const LETTER_WIDTH = 0.56;
const ICON_WIDTH = 1.6;
const BORDERS = 3;

interface Props {
  readonly puzzle: JugPuzzle;
  readonly layout: Layout;
  readonly jug: number;
  readonly hint?: Move;
  readonly grip: Grip;
}

export function JugButtons({ puzzle, layout: { buttons }, jug, hint, grip }: Props): ReactNode {
  const { top, width, height, isStacked, isCompact } = buttons;
  const actions = [
    ...(puzzle.hasTap ? [{ name: t`Fill`, move: TAP + letterOf(jug), icon: Droplet }] : []),
    ...(puzzle.hasDrain ? [{ name: t`Empty`, move: letterOf(jug) + DRAIN, icon: ArrowDownToLine }] : []),
  ];
  const room = width / (isStacked ? 1 : actions.length);
  const isNarrow = room < ROOMY_BUTTON;
  const ems =
    LETTER_WIDTH * Math.max(...actions.map(({ name }) => name.length)) + (isNarrow ? 0 : ICON_WIDTH);
  return (
    actions.length > 0 && (
      <div
        className={`${styles.group} ${isStacked ? styles.stacked : ''} ${isCompact ? styles.compact : isNarrow ? styles.narrow : ''}`}
        style={{
          left: buttons.xs[jug] - width / 2,
          top,
          width,
          height,
          '--fitting-font': `${(room - BORDERS) / ems}px`,
        }}
      >
        {actions.map(({ name, move, icon }) => (
          <Button
            key={move}
            {...grip.propsFor({ move })}
            icon={icon}
            className={`${styles.button} ${move[0] === TAP ? styles.fill : ''} ${move === hint ? styles.hinted : ''}`}
            title={isCompact ? describeMove(move) : undefined}
            aria-label={describeMove(move)}
          >
            {!isCompact && name}
          </Button>
        ))}
      </div>
    )
  );
}
