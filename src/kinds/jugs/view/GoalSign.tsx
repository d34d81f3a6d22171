import { t } from '@lingui/core/macro';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOf } from '../../../controls/board/vessel';
import type { PictureProps } from '../../../controls/board/view';
import { letterOf, lettersUpTo } from '../../../core/puzzle';
import { numeral } from '../../../locales/format';
import { amountsOf, sumOf, type JugPuzzle } from '../rules';
import { makeGlass } from './glass';
import { tagTextOf } from './goalPlace';
import styles from './GoalSign.module.css';

const MOST_SPELLED_OUT = 4;
/** The goal's mark is this far along the gauge, so that too much shows as well as too little. */
const MARK_AT = 0.75;

/** "A + B = 8", or with many jugs "A + … + H = 8". */
function sumTextOf({ capacities, goal }: JugPuzzle): string {
  const jugs = capacities.length;
  const terms = jugs > MOST_SPELLED_OUT ? ['A', '…', letterOf(jugs - 1)] : lettersUpTo(jugs);
  return `${terms.join(' + ')} = ${numeral(amountsOf(goal)[0])}`;
}

function Total({ puzzle, position }: PictureProps<JugPuzzle>): ReactNode {
  const [wanted] = amountsOf(puzzle.goal);
  const water = sumOf(position);
  const share = water === wanted ? MARK_AT : Math.min(1, (MARK_AT * water) / wanted);
  return (
    <div className={styles.total}>
      <b>{sumTextOf(puzzle)}</b>
      <span className={styles.gauge} style={{ '--share': String(share), '--mark': String(MARK_AT) }} />
      <span>{numeral(water)}</span>
    </div>
  );
}

export function GoalTag({
  isMet,
  children,
}: {
  readonly isMet: boolean;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <b className={`${styles.tag} ${isMet ? styles.met : ''}`} data-testid={isMet ? 'goal-met' : 'goal-unmet'}>
      {isMet && <Check strokeWidth={4} />}
      {children}
    </b>
  );
}

/** Amounts for whichever jugs. */
function Amounts({ puzzle, position }: PictureProps<JugPuzzle>): ReactNode {
  const outline = `${pathOf(makeGlass(11, 16).outline)}M-5-16H5`;
  const amounts = amountsOf(puzzle.goal);
  return amounts.map((amount, index) => {
    const repeat = index - amounts.indexOf(amount);
    const isMet = position.filter((each) => each === amount).length > repeat;
    return (
      <GoalTag key={`${amount} ${repeat}`} isMet={isMet}>
        {!isMet && (
          <svg viewBox="-9 -17 18 18">
            <path d={outline} />
          </svg>
        )}
        {numeral(amount)}
      </GoalTag>
    );
  });
}

/** The goal on a sign over the scene, with how far the position has got. */
export function GoalSign(props: PictureProps<JugPuzzle>): ReactNode {
  const { goal, capacities } = props.puzzle;
  const isTotal = goal.type === 'total' && capacities.length > 1;
  return (
    <div className={styles.sign}>
      {goal.type === 'named' ? (
        goal.wanted.map((wanted) => (
          <GoalTag key={wanted.jug} isMet={props.position[wanted.jug] === wanted.amount}>
            {tagTextOf(wanted)}
          </GoalTag>
        ))
      ) : (
        <>
          <span className={styles.name}>{t`Goal`}</span>
          {isTotal ? <Total {...props} /> : <Amounts {...props} />}
        </>
      )}
    </div>
  );
}
