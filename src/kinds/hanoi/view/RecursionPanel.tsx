import { t } from '@lingui/core/macro';
import { ArrowLeftToLine, ArrowRightToLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RecursionProps } from '../../../controls/board/view';
import { Button } from '../../../controls/Button';
import { hasModifier, letterKeyOf, useKeys } from '../../../controls/keys';
import { Listing } from '../../../controls/Listing';
import { StepList } from '../../../controls/StepList';
import { nextMove } from '../../../core/solution';
import { numeral, separated } from '../../../locales/format';
import { momentAt, placeBeside } from '../calls';
import type { Frame } from '../recursion';
import { topDisc, type HanoiPuzzle } from '../rules';
import { describeCall, describeTurn, lineOf, listingOf } from './listings';
import { Renaming } from './Renaming';
import styles from './RecursionPanel.module.css';

const DEEPEST_INDENT = 8;
const MOST_WAITING_SHOWN = 3;
const KEY_TURNS: Readonly<Partial<Record<string, 1 | -1>>> = { ',': -1, '.': 1 };

type Props = RecursionProps<HanoiPuzzle>;

function CallSteps({
  puzzle: { goal },
  place,
  hasShortcuts,
  onSeek,
  children,
}: Props & { readonly children: ReactNode }): ReactNode {
  function turn(by: 1 | -1): void {
    const next = placeBeside(goal, place, by);
    if (next) onSeek(next.step, next.turns);
  }
  useKeys((event) => {
    const by = hasShortcuts && !hasModifier(event) && KEY_TURNS[letterKeyOf(event)];
    if (by) turn(by);
    return Boolean(by);
  });
  return (
    <div className={styles.turns}>
      <Button
        icon={ArrowLeftToLine}
        label={t`Previous call or return`}
        aria-disabled={!placeBeside(goal, place, -1)}
        onClick={() => turn(-1)}
      />
      <Button
        icon={ArrowRightToLine}
        label={t`Next call or return`}
        aria-disabled={!placeBeside(goal, place, 1)}
        onClick={() => turn(1)}
      />
      <div>
        <small>{t`Step by call`}</small>
        {/* The game itself announces a move. */}
        <p aria-live={place.turns ? 'polite' : 'off'}>{children}</p>
      </div>
    </div>
  );
}

function Code({ frame, callers }: { readonly frame: Frame; readonly callers: readonly Frame[] }): ReactNode {
  const { heading, lines } = listingOf(frame.call);
  function waitingAt(line: number): ReactNode {
    const sizes = callers
      .filter((caller) => caller.call.type === frame.call.type && lineOf(caller) === line)
      .map(({ call }) => numeral(call.discs));
    if (sizes.length === 0) return undefined;
    const shown = sizes.length > MOST_WAITING_SHOWN ? ['…', ...sizes.slice(-MOST_WAITING_SHOWN)] : sizes;
    return <small>{t`waiting: n = ${{ sizes: separated(shown) }}`}</small>;
  }
  return (
    <div>
      <h3>{heading}</h3>
      <Listing label={t`Algorithm`} lines={lines} current={lineOf(frame)} noteAt={waitingAt} />
    </div>
  );
}

function Steps({ place: { solution, step }, onSeek }: Props): ReactNode {
  return (
    <div className={styles.steps}>
      <div className={`${styles.row} ${styles.heading}`} aria-hidden>
        <span>{t`Step`}</span>
        <span>{t`Disc`}</span>
        <span>{t`From`}</span>
        <span>{t`To`}</span>
      </div>
      <StepList label={t`Table of steps`} direction="column" count={solution.length} current={step - 1n}>
        {(index) => {
          const [from, to] = nextMove(solution, index) ?? '';
          const number = numeral(index + 1n);
          const disc = topDisc(solution.positionAfter(index), from);
          return (
            <button
              type="button"
              className={styles.row}
              aria-label={t`Step ${number} disc ${disc} from ${from} to ${to}`}
              onClick={() => onSeek(index + 1n, 0)}
            >
              <span>{number}</span>
              <span>{disc}</span>
              <span>{from}</span>
              <span>{to}</span>
            </button>
          );
        }}
      </StepList>
    </div>
  );
}

export default function RecursionPanel(props: Props): ReactNode {
  const { puzzle, place, onChooseCall } = props;
  if (place.solution.length === 0n)
    return <p>{t`The discs are already in place, so there is nothing to call.`}</p>;
  const { turn, depth } = momentAt(puzzle.goal, place);
  const { stack } = turn;
  return (
    <div className={styles.recursion}>
      <CallSteps {...props}>{describeTurn(turn)}</CallSteps>
      <div className={styles.stack}>
        <h3>
          {t`Call stack`} <small>{t`choose a call`}</small>
        </h3>
        <StepList
          label={t`Call stack`}
          direction="column"
          count={BigInt(stack.length)}
          current={BigInt(depth)}
        >
          {(index) => (
            <button
              type="button"
              style={{ '--indent': String(Math.min(Number(index), DEEPEST_INDENT)) }}
              onClick={() => onChooseCall(Number(index))}
            >
              {describeCall(stack[Number(index)].call)}
            </button>
          )}
        </StepList>
      </div>
      <Code frame={stack[depth]} callers={stack.slice(0, depth)} />
      <Renaming call={stack[depth].call} />
      <Steps {...props} />
    </div>
  );
}
