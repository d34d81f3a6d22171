import { ArrowDownToLine, Droplet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../controls/Button';
import { letterOf, type Move } from '../../../core/puzzle';
import { DRAIN, TAP } from '../puzzle';
import type { Layout } from './layout';

/** Narrower than this, a pair of buttons stacks each icon over its word. */
const ROOMY_PAIR = 160;

interface Props {
  readonly layout: Layout;
  readonly jug: number;
  readonly hint?: Move;
  readonly onMove: (move: Move) => void;
}

export function JugButtons({ layout: { buttons, hasTray }, jug, hint, onMove }: Props): ReactNode {
  const { x, y, width } = buttons[jug];
  const letter = letterOf(jug);
  const actions = [
    { name: 'Fill', move: TAP + letter, icon: Droplet },
    { name: 'Empty', move: letter + DRAIN, icon: ArrowDownToLine },
  ];
  return (
    <div
      className={`jug-buttons ${width < ROOMY_PAIR || hasTray ? 'stacked' : ''}`}
      style={{ left: x - width / 2, top: y, width }}
    >
      {actions.map(({ name, move, icon }) => (
        <Button
          key={name}
          icon={hasTray ? undefined : icon}
          className={move === hint ? 'hinted' : undefined}
          aria-label={`${name} ${letter}`}
          onClick={() => onMove(move)}
        >
          {name}
          {hasTray && <b> {letter}</b>}
        </Button>
      ))}
    </div>
  );
}
