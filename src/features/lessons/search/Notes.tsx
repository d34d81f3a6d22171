import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { CopyButton } from '../../../controls/CopyButton';
import type { Puzzle } from '../../../core/puzzle';
import type { Trace } from '../../../core/trace';
import { textOf } from '../../../kinds/text';
import { inOneLine } from '../../../locales/format';
import { linkTo } from '../../../parts/linkTo';
import { useGame } from '../../../parts/useGame';
import { describeLimits, describeOrder } from './explanations';
import { showSearch } from './stepping';
import { traceText } from './traceText';
import styles from './search.module.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly trace: Trace;
  readonly index: number;
}

/** What there is to take away, and the small print for matching a trace worked by hand. */
export function Notes({ puzzle, trace, index }: Props): ReactNode {
  const game = useGame();
  const { method, measure } = trace;
  function link(): string {
    const { title, lang, unit } = game.getState().session.setup.options ?? {};
    const place = { view: 'search', search: method, cost: measure.cost, step: index } as const;
    return linkTo({ puzzle, options: { title, lang, unit, ...place } });
  }
  function text(): string {
    showSearch(game, trace, { hasBeenStepped: true });
    return traceText(puzzle, trace);
  }
  return (
    <div className={styles.notes}>
      {/* The key takes "Copied" away once the clipboard no longer holds what is on the screen. */}
      <div className={`buttons ${styles.copies}`} key={`${method} ${measure.cost} ${index}`}>
        <CopyButton text={link} label={t`Copy a link to this step`} />
        <CopyButton text={text} label={t`Copy the trace`} />
      </div>
      <p className="aside">{t`Stepping or copying the trace counts as help.`}</p>
      <details>
        <summary>{t`To follow it by hand`}</summary>
        <p className="aside">
          {inOneLine(textOf(puzzle).aboutShortPositions(), describeOrder(puzzle), describeLimits())}
        </p>
      </details>
    </div>
  );
}
