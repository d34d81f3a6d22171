import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Effect } from './marks';
import styles from './why.module.css';

interface TermProps {
  readonly kind: 'mark' | 'room';
  readonly name: string;
  readonly count: number;
  readonly spent: number;
}

function Term({ kind, name, count, spent }: TermProps): ReactNode {
  return (
    <p>
      <b>{count}</b> {name}
      <span className={styles.pips} data-kind={kind} aria-hidden>
        {Array.from({ length: count }, (_, pip) => (
          <i key={pip} data-spent={pip >= count - spent || undefined} />
        ))}
      </span>
    </p>
  );
}

const countOf = (effects: readonly Effect[], wanted: Effect): number =>
  effects.filter((effect) => effect === wanted).length;

interface Props {
  readonly marks: number;
  readonly effects: readonly Effect[];
  readonly step: number;
}

/** Par as a sum, with a pip for each of its moves. They go out as the moves are made. */
export function Tally({ marks, effects, step }: Props): ReactNode {
  const played = effects.slice(0, step);
  const added = countOf(effects, 'adds');
  const room = countOf(effects, 'makes-room') + added;
  const cleared = countOf(played, 'clears');
  return (
    <div className={styles.tally}>
      <Term kind="mark" count={marks} spent={cleared} name={plural(marks, { one: 'pin', other: 'pins' })} />
      {added > 0 && (
        <>
          <span>+</span>
          <Term kind="mark" count={added} spent={cleared - marks} name={t`more on the way`} />
        </>
      )}
      <span>+</span>
      <Term kind="room" count={room} spent={played.length - cleared} name={t`to make room`} />
      <span>=</span>
      <p>
        <b>{effects.length}</b> {t`Par`}
      </p>
    </div>
  );
}
