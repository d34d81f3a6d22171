import { t } from '@lingui/core/macro';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOf } from '../../colours';
import type { Tally } from '../../grid';
import { HIDDEN, PALETTE, type Colour } from '../../tube';
import { ColourSymbol } from '../Tube';
import { usePaints } from '../usePaints';
import styles from './Palette.module.css';

interface SwatchProps {
  readonly colour: Colour;
  readonly label: string;
  readonly className?: string;
  readonly isRuledOut?: boolean;
  readonly onChoose: (colour: Colour) => void;
  readonly children: ReactNode;
}

function Swatch({ colour, label, className = '', isRuledOut, onChoose, children }: SwatchProps): ReactNode {
  const paintOf = usePaints();
  const key = PALETTE.at(colour - 1) ?? '?';
  return (
    <button
      type="button"
      className={`${styles.swatch} ${className}`}
      aria-label={label}
      aria-disabled={isRuledOut}
      aria-keyshortcuts={key}
      title={`${nameOf(colour)} (${key})`}
      onClick={() => onChoose(colour)}
    >
      <svg viewBox="-10 -10 20 20" style={{ background: paintOf(colour).fill }} aria-hidden>
        <ColourSymbol colour={colour} size={12} />
      </svg>
      {children}
    </button>
  );
}

interface Props {
  readonly tallies: readonly Tally[];
  /** How many units are hidden, where more may be. */
  readonly hidden?: number;
  readonly isRuledOut?: (colour: Colour) => boolean;
  readonly onChoose: (colour: Colour) => void;
}

export function Palette({ tallies, hidden, isRuledOut, onChoose }: Props): ReactNode {
  return (
    <div className={styles.palette}>
      {tallies.map(({ colour, count, whole }) => (
        <Swatch
          key={colour}
          colour={colour}
          label={t`${{ colour: nameOf(colour) }}, ${count} of ${whole}`}
          className={count > whole ? styles.over : count > 0 && count < whole ? styles.short : undefined}
          isRuledOut={isRuledOut?.(colour)}
          onChoose={onChoose}
        >
          {count === whole ? (
            <span className={styles.complete}>
              <Check aria-hidden size={12} strokeWidth={4} />
              {count}
            </span>
          ) : (
            `${count}/${whole}`
          )}
        </Swatch>
      ))}
      {hidden !== undefined && (
        <Swatch colour={HIDDEN} label={t`hidden, ${{ count: hidden }}`} onChoose={onChoose}>
          {hidden}
        </Swatch>
      )}
    </div>
  );
}
