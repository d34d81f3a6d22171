import { t } from '@lingui/core/macro';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../controls/Button';
import { SelectField } from '../../../../controls/fields';
import { letterOf } from '../../../../core/puzzle';
import { usualSize } from '../../endings';
import { withSizes, withTubeCount, type Grid } from '../../grid';
import { LEAST_DEPTH } from '../../notation';
import { usualRows } from '../../rows';
import { LARGEST_SIZE, LEAST_COLOURS, MOST_TUBES } from '../../rules';
import styles from './Shape.module.css';

const optionsFrom = (least: number, most: number): ReactNode =>
  Array.from({ length: most - least + 1 }, (_, index) => (
    <option key={least + index}>{least + index}</option>
  ));

interface Props {
  readonly grid: Grid;
  readonly onChange: (grid: Grid) => void;
  readonly isCopy: boolean;
  readonly showsOnlyTops: boolean;
  readonly onShowsOnlyTops: (showsOnlyTops: boolean) => void;
}

/** All about the level but its colours. What few levels need is behind a button. */
export function Shape({ grid, onChange, isCopy, showsOnlyTops, onShowsOnlyTops }: Props): ReactNode {
  const { sizes, rows, rule, cursor } = grid;
  const [showsMore, setShowsMore] = useState(false);
  const usual = usualSize(sizes);
  const ways = new Set([...usualRows(sizes.length), rows].map((way) => way.join(' + ')));
  return (
    <>
      <div className={styles.main}>
        <SelectField
          label={t`Tubes`}
          value={sizes.length}
          onChange={(count) => onChange(withTubeCount(grid, Number(count)))}
        >
          {optionsFrom(LEAST_COLOURS, MOST_TUBES)}
        </SelectField>
        <SelectField
          label={t`Each holds`}
          value={usual}
          onChange={(size) => onChange(withSizes(grid, Array<number>(sizes.length).fill(Number(size))))}
        >
          {optionsFrom(Math.min(usual, LEAST_DEPTH), LARGEST_SIZE)}
        </SelectField>
        <Button
          look="quiet"
          icon={SlidersHorizontal}
          label={t`More about the level`}
          aria-expanded={showsMore}
          onClick={() => setShowsMore(!showsMore)}
        />
      </div>
      {showsMore && (
        <div className={styles.more}>
          <SelectField
            label={t`Filled with`}
            value={rule}
            onChange={(chosen) => onChange({ ...grid, rule: chosen === 'balls' ? 'balls' : 'water' })}
          >
            <option value="water">{t`Water`}</option>
            <option value="balls">{t`Balls`}</option>
          </SelectField>
          <SelectField
            label={t`Tube ${{ tube: letterOf(cursor.tube) }} holds`}
            value={sizes[cursor.tube]}
            onChange={(size) => onChange(withSizes(grid, sizes.with(cursor.tube, Number(size))))}
          >
            {optionsFrom(1, LARGEST_SIZE)}
          </SelectField>
          {isCopy && (
            <>
              <SelectField
                label={t`Rows`}
                value={rows.join(' + ')}
                onChange={(way) => onChange({ ...grid, rows: way.split('+').map(Number) })}
              >
                {Array.from(ways, (way) => (
                  <option key={way}>{way}</option>
                ))}
              </SelectField>
              <SelectField
                label={t`I can see`}
                value={showsOnlyTops ? 'tops' : 'all'}
                onChange={(seen) => onShowsOnlyTops(seen === 'tops')}
              >
                <option value="all">{t`Every unit`}</option>
                <option value="tops">{t`Only the tops`}</option>
              </SelectField>
            </>
          )}
        </div>
      )}
    </>
  );
}
