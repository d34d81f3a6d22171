import { plural, t } from '@lingui/core/macro';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { describeUnsolved, textOf } from '../../kinds/text';
import { nameOf } from '../../kinds/tubes/colours';
import { withEmptyTubes } from '../../kinds/tubes/grid';
import { TubePuzzle } from '../../kinds/tubes/rules';
import { coloursIn, HIDDEN } from '../../kinds/tubes/tube';
import { inOneLine, listed } from '../../locales/format';
import { puzzleOf } from '../../notation/notation';
import { Searching } from '../../parts/solver/Searching';
import { useAnswer, useJob } from '../../parts/solver/useTask';
import { useAnswerKey } from '../../parts/useAnswerKey';
import { useGame } from '../../parts/useGame';
import { withGrid } from './copy';
import { ShowButton, showSteps } from './ShowButton';
import type { Copying } from './useCopy';
import styles from './Copier.module.css';

interface Props {
  readonly level: TubePuzzle;
  readonly copying: Copying;
}

/** For a player who has been uncovering units, and may be in the middle of the level. */
const fromTheStart = (): string => t`The moves begin at the start of the level.`;

/** What is easily copied wrongly, and would make the solution useless. */
function reminderOf({ start, counts, largestSize, rule, covered }: TubePuzzle): string {
  const doubled = coloursIn(start).filter((colour) => counts[colour] > largestSize);
  const empty = start.filter((tube) => tube === 0).length;
  if (covered) return fromTheStart();
  return inOneLine(
    doubled.length > 0 && t`More than one tube ends up ${{ colours: listed(doubled.map(nameOf)) }}.`,
    rule === 'balls' && t`Each move carries one ball.`,
    plural(empty, {
      0: 'That is with no empty tube. Does it all match your level?',
      one: 'That is with # empty tube. Does it all match your level?',
      other: 'That is with # empty tubes. Does it all match your level?',
    }),
  );
}

/** Other games offer an extra tube, so it is worth knowing which would help. */
function Offer({
  job,
  level,
  copying: { copy, change },
}: Props & { readonly job: 'nearest' | 'nearestByExtra' }): ReactNode {
  const { value } = useJob(job, { puzzle: level.notation });
  const roomier = value === undefined ? undefined : puzzleOf(value);
  if (!(roomier instanceof TubePuzzle)) return null;
  const added = roomier.sizes.slice(level.sizes.length);
  return (
    <Button onClick={() => change(withGrid(copy, withEmptyTubes(copy.grid, added)))}>
      {textOf(level).instead?.(roomier, 'litres')}
    </Button>
  );
}

function SearchedVerdict({ level, copying }: Props): ReactNode {
  const game = useGame();
  const search = useAnswer(level);
  const answer = search.value;
  useAnswerKey(answer && level.notation);
  const moves = answer?.status === 'solved' ? Number(answer.solution.length) : undefined;
  return (
    <>
      <div className={styles.verdict}>
        {moves !== undefined && (
          <h3>
            {plural(moves, {
              0: 'This is solved already.',
              one: 'It can be done, in # move.',
              other: 'It can be done, in # moves.',
            })}
          </h3>
        )}
        {Boolean(moves) && <small>{reminderOf(level)}</small>}
        {answer?.status === 'impossible' && <h3>{t`It cannot be done.`}</h3>}
        {answer && answer.status !== 'solved' && <small>{describeUnsolved(level, answer)}</small>}
        <Searching watched={search} />
      </div>
      {answer?.status === 'impossible' ? (
        <div className={styles.offers}>
          <Offer job="nearestByExtra" level={level} copying={copying} />
          <Offer job="nearest" level={level} copying={copying} />
        </div>
      ) : (
        <ShowButton onClick={moves ? () => void showSteps(game, level, copying.copy) : undefined} />
      )}
    </>
  );
}

/** A verdict on a misread level would be worse than none. */
function Comparison({ level, copying: { copy, change } }: Props): ReactNode {
  const count = level.start.length;
  return (
    <>
      <div className={styles.verdict}>
        <h3>{t`Please compare first.`}</h3>
        <small>
          {inOneLine(
            level.rule === 'balls'
              ? plural(count, { one: 'I read # tube of balls.', other: 'I read # tubes of balls.' })
              : plural(count, { one: 'I read # tube of water.', other: 'I read # tubes of water.' }),
            t`Are they all there, and is every unit right?`,
          )}
        </small>
      </div>
      <Button
        look="primary"
        icon={Check}
        data-single-tap
        onClick={() => change({ ...copy, doubts: undefined })}
      >
        {t`It matches`}
      </Button>
    </>
  );
}

export function Verdict({ level, copying }: Props): ReactNode {
  if (copying.copy.doubts) return <Comparison level={level} copying={copying} />;
  if (!level.hasHidden) return <SearchedVerdict level={level} copying={copying} />;
  return (
    <>
      <div className={styles.verdict}>
        <h3>{plural(level.counts[HIDDEN], { one: '# unit is hidden.', other: '# units are hidden.' })}</h3>
        <small>
          {level.covered ? fromTheStart() : t`Once the copy is complete, you are shown how to uncover them.`}
        </small>
      </div>
      <ShowButton onClick={() => copying.change({ ...copying.copy, reached: level })} />
    </>
  );
}
