import { t } from '@lingui/core/macro';
import { ArrowRight, Eraser, Trash2, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../../controls/Button';
import { hasModifier, letterKeyOf } from '../../../../controls/keys';
import { letterOf } from '../../../../core/puzzle';
import {
  cleared,
  isBlank,
  nextTube,
  paint,
  paintTop,
  rubOut,
  talliesOf,
  tubesOf,
  withCursorAt,
  withCursorIn,
  type Grid,
} from '../../grid';
import { HIDDEN, PALETTE, type Colour } from '../../tube';
import { GridTubes } from './GridTubes';
import { Palette } from './Palette';
import { Shape } from './Shape';
import styles from './Painter.module.css';

interface Props {
  readonly grid: Grid;
  /** A change that Undo should take back. */
  readonly onChange: (grid: Grid) => void;
  /** Only the cursor has moved. */
  readonly onPoint: (grid: Grid) => void;
  readonly onUndo: (() => void) | undefined;
  /** The player is copying another game, so the rows matter, and units may be hidden. */
  readonly isCopy?: boolean;
}

/** Painting works like typing over a form: a colour goes in at the cursor, which then moves on. */
export function Painter({ grid, onChange, onPoint, onUndo, isCopy = false }: Props): ReactNode {
  const { tube, height } = grid.cursor;
  const [showsOnlyTops, setShowsOnlyTops] = useState(false);
  const change = (next: Grid): void => (next === grid ? undefined : onChange(next));
  const put = (colour: Colour): void => change((showsOnlyTops ? paintTop : paint)(grid, colour));
  const choose = (place: number, unit?: number): void =>
    onPoint(
      unit === undefined ? withCursorIn(grid, place) : withCursorAt(grid, { tube: place, height: unit }),
    );

  const painter = useRef<HTMLDivElement>(null);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { target } = event;
    const isNear =
      target instanceof Element && (target.contains(painter.current) || painter.current?.contains(target));
    if (!isNear || target instanceof HTMLSelectElement) return;
    const key = letterKeyOf(event).toUpperCase();
    if (hasModifier(event)) return key === 'Z' && !event.shiftKey ? onUndo?.() : undefined;
    const colour = key.length === 1 ? PALETTE.indexOf(key) + 1 : 0;
    if (colour > 0) put(colour);
    else if (event.key === '?' && isCopy) put(HIDDEN);
    else if (key === 'BACKSPACE' || key === 'DELETE') change(rubOut(grid));
    else if (key === ',') onPoint(nextTube(grid));
    else if (key === 'ARROWUP' || key === 'ARROWDOWN') {
      event.preventDefault();
      choose(tube, height + (key === 'ARROWUP' ? 1 : -1));
    }
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const letter = letterOf(tube);
  const hidden = tubesOf(grid).flatMap((units) => units.filter((unit) => unit === HIDDEN)).length;
  return (
    <div ref={painter} className={styles.painter}>
      <div className={styles.shape}>
        <Shape {...{ grid, onChange, isCopy, showsOnlyTops }} onShowsOnlyTops={setShowsOnlyTops} />
      </div>
      <div className={styles.tubes}>
        <GridTubes grid={grid} onChoose={choose} />
      </div>
      <div className={styles.tools}>
        <p className="aside" aria-live="polite">
          {showsOnlyTops
            ? t`Tap the top colour of tube ${{ tube: letter }}.`
            : t`Tap the colours of tube ${{ tube: letter }}, from the bottom up.`}
        </p>
        <Button look="quiet" icon={ArrowRight} label={t`Next tube`} onClick={() => onPoint(nextTube(grid))} />
        <Button look="quiet" icon={Eraser} label={t`Rub out`} onClick={() => change(rubOut(grid))} />
        <Button look="quiet" icon={Undo2} label={t`Undo`} aria-disabled={!onUndo} onClick={onUndo} />
        <Button
          look="quiet"
          icon={Trash2}
          label={t`Empty all the tubes`}
          aria-disabled={isBlank(grid)}
          onClick={() => isBlank(grid) || onChange(cleared(grid))}
        />
      </div>
      <div className={styles.palette}>
        <Palette tallies={talliesOf(grid)} hidden={isCopy ? hidden : undefined} onChoose={put} />
      </div>
    </div>
  );
}
