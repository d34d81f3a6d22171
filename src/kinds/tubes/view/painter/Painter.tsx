import { t } from '@lingui/core/macro';
import { ArrowRight, Eraser, Trash2, Undo2 } from 'lucide-react';
import { use, useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../../controls/Button';
import { hasModifier, letterKeyOf } from '../../../../controls/keys';
import { letterOf } from '../../../../core/puzzle';
import {
  cleared,
  isBlank,
  isSameSlot,
  nextTube,
  paint,
  paintTop,
  rubOut,
  talliesOf,
  tubesOf,
  withCursorAt,
  withCursorIn,
  type Grid,
  type Slot,
  type Tally,
} from '../../grid';
import { HIDDEN, PALETTE, type Colour } from '../../tube';
import { OtherColours } from '../usePaints';
import { GridTubes } from './GridTubes';
import { Palette } from './Palette';
import { PictureTubes, type Screenshot } from './PictureTubes';
import { Shape } from './Shape';
import styles from './Painter.module.css';

interface Props {
  readonly grid: Grid;
  /** A change that Undo should take back. */
  readonly onChange: (grid: Grid, painted?: Slot) => void;
  /** Only the cursor has moved. */
  readonly onPoint: (grid: Grid) => void;
  readonly onUndo: (() => void) | undefined;
  /** The player is copying another game, so the rows matter, and units may be hidden. */
  readonly isCopy?: boolean;
  /** What the grid was read from, and the units that the reader was not sure of. */
  readonly screenshot?: Screenshot;
  readonly doubts?: readonly Slot[];
}

/** The picture's colours, any that were added, and one to spare. So few leave room for the picture on a phone. */
function forPicture(tallies: readonly Tally[], colours: readonly string[] = []): Tally[] {
  const isInUse = ({ colour, count }: Tally): boolean =>
    count > 0 || colours.some(([letter]) => letter === PALETTE[colour - 1]);
  return [...tallies.filter(isInUse), ...tallies.filter((tally) => !isInUse(tally)).slice(0, 1)];
}

/** Painting works like typing over a form: a colour goes in at the cursor, which then moves on. */
export function Painter({
  grid,
  onChange,
  onPoint,
  onUndo,
  isCopy = false,
  screenshot,
  doubts,
}: Props): ReactNode {
  const { tube, height } = grid.cursor;
  const colours = use(OtherColours);
  const [showsOnlyTops, setShowsOnlyTops] = useState(false);
  const change = (next: Grid, painted?: Slot): void => (next === grid ? undefined : onChange(next, painted));
  const put = (colour: Colour): void => change((showsOnlyTops ? paintTop : paint)(grid, colour), grid.cursor);
  const choose = (place: number, unit?: number): void =>
    onPoint(
      unit === undefined ? withCursorIn(grid, place) : withCursorAt(grid, { tube: place, height: unit }),
    );

  const painter = useRef<HTMLDivElement>(null);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { target } = event;
    const isNear =
      target instanceof Element && (target.contains(painter.current) || painter.current?.contains(target));
    // The editor has other fields to type in, and the copier has none.
    if (!(isNear || isCopy) || target instanceof HTMLSelectElement) return;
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
  // Before the painter shows, or a quick key would be lost.
  useLayoutEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const letter = letterOf(tube);
  const hidden = tubesOf(grid).flatMap((units) => units.filter((unit) => unit === HIDDEN)).length;
  const isOverPicture = screenshot?.places.bottoms.length === grid.sizes.length;
  function prompt(): string {
    if (doubts?.some((doubt) => isSameSlot(doubt, grid.cursor)))
      return t`Tap the colour of the marked unit in tube ${{ tube: letter }}.`;
    if (screenshot) return t`Wrong colour? Tap it, and then the right one.`;
    return showsOnlyTops
      ? t`Tap the top colour of tube ${{ tube: letter }}.`
      : t`Tap the colours of tube ${{ tube: letter }}, from the bottom up.`;
  }
  return (
    <div ref={painter} className={`${styles.painter} ${screenshot ? styles.pictured : ''}`}>
      <div className={styles.shape}>
        <Shape {...{ grid, onChange, isCopy, showsOnlyTops }} onShowsOnlyTops={setShowsOnlyTops} />
      </div>
      <div className={styles.tubes}>
        {screenshot && (
          <PictureTubes
            screenshot={screenshot}
            grid={isOverPicture ? grid : undefined}
            doubts={doubts}
            onChoose={choose}
          />
        )}
        {!isOverPicture && <GridTubes grid={grid} onChoose={choose} />}
      </div>
      <div className={styles.tools}>
        <p className="aside" aria-live="polite">
          {prompt()}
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
        <Palette
          tallies={screenshot ? forPicture(talliesOf(grid), colours) : talliesOf(grid)}
          hidden={isCopy ? hidden : undefined}
          onChoose={put}
        />
      </div>
    </div>
  );
}
