import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOf } from '../../../controls/board/vessel';
import type { PictureProps } from '../../../controls/board/view';
import { letterOf, lettersUpTo } from '../../../core/puzzle';
import { numeral } from '../../../locales/format';
import { amountsOf, sumOf, type JugPuzzle } from '../rules';
import { makeGlass } from './glass';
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
  const [[wanted], water] = [amountsOf(puzzle.goal), sumOf(position)];
  const share = water === wanted ? MARK_AT : Math.min(1, (MARK_AT * water) / wanted);
  return (
    <div className={styles.total}>
      <b>{sumTextOf(puzzle)}</b>
      <span className={styles.gauge} style={{ '--share': String(share), '--mark': String(MARK_AT) }} />
      <span>{numeral(water)}</span>
    </div>
  );
}

function Listed({ puzzle, position }: PictureProps<JugPuzzle>): ReactNode {
  const outline = `${pathOf(makeGlass(11, 16).outline)}M-5-16H5`;
  const amounts = amountsOf(puzzle.goal);
  return amounts.map((amount, index) => {
    const repeat = index - amounts.indexOf(amount);
    const isMet = position.filter((each) => each === amount).length > repeat;
    return (
      <b
        key={`${amount} ${repeat}`}
        className={`${styles.item} ${isMet ? styles.met : ''}`}
        data-testid={isMet ? 'goal-met' : undefined}
      >
        {isMet ? (
          <Check strokeWidth={4} />
        ) : (
          <svg viewBox="-9 -17 18 18">
            <path d={outline} />
          </svg>
        )}
        {numeral(amount)}
      </b>
    );
  });
}

/** A goal that no one jug can wear, with how far the position has got. */
export function GoalSign(props: PictureProps<JugPuzzle>): ReactNode {
  return (
    <div className={styles.sign}>
      {props.puzzle.goal.type === 'total' ? <Total {...props} /> : <Listed {...props} />}
    </div>
  );
}
