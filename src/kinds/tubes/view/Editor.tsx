import { t } from '@lingui/core/macro';
import { ArrowRight, Check, Delete, Minus, Plus, RotateCcw, Trash2 } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { below, pathOf } from '../../../controls/board/vessel';
import type { EditorProps } from '../../../controls/board/view';
import { Button } from '../../../controls/Button';
import { SelectField } from '../../../controls/fields';
import { hasModifier, letterKeyOf } from '../../../controls/keys';
import { letterOf } from '../../../core/puzzle';
import { describeTube, nameOf } from '../colours';
import { countsOf, readRack, writeRack, type Rack } from '../notation';
import { LEAST_COLOURS, LEAST_DEPTH, MOST_DEPTH, MOST_TUBES, PALETTE, tubeOf } from '../rules';
import { makeGlass } from './glass';
import {
  closeUp,
  cursorAt,
  cursorAtEnd,
  cursorIn,
  erase,
  openGap,
  paint,
  resized,
  type Cursor,
  type Painting,
} from './painting';
import { paintOf } from './paints';
import { ColourSymbol, StillTube } from './Tube';
import styles from './Editor.module.css';

const [WIDTH, UNIT, PITCH, TOP] = [30, 19, 44, 4];
const LONGEST_ROW = 7;
const NO_RACK: Rack = { tubes: [[], [], []], depth: 4, letters: PALETTE };

const optionsFrom = (least: number, most: number): ReactNode =>
  Array.from({ length: most - least + 1 }, (_, index) => (
    <option key={least + index}>{least + index}</option>
  ));

interface TubesProps extends Painting {
  readonly onChoose: (cursor: Cursor) => void;
}

function Tubes({ rack, cursor, onChoose }: TubesProps): ReactNode {
  const { tubes, depth } = rack;
  const glass = makeGlass(WIDTH, UNIT, depth);
  const height = glass.height + TOP + 1;
  const columns = tubes.length > LONGEST_ROW ? Math.ceil(tubes.length / 2) : tubes.length;
  const surplus = new Set(countsOf(rack).flatMap(({ colour, count }) => (count > depth ? colour : [])));
  const outlineOf = (unit: number): string =>
    pathOf(
      below(glass.outline, glass.levels[unit + 1]).map(({ x, y }) => ({
        x,
        y: unit ? Math.min(y, glass.levels[unit]) : y,
      })),
    );

  function choose(tube: number, { detail, clientY, currentTarget }: MouseEvent): void {
    const box = currentTarget.firstElementChild?.getBoundingClientRect();
    // A key or a screen reader points at no unit.
    if (!box || detail === 0) return onChoose(cursorIn(rack, tube));
    const y = ((clientY - box.bottom) / box.height) * height;
    return onChoose(cursorAt(rack, tube, glass.levels.slice(1, -1).filter((level) => y < level).length));
  }

  return (
    <div className={styles.paintedTubes} style={{ '--columns': String(columns) }}>
      {tubes.map((units, tube) => (
        <button
          key={letterOf(tube)}
          type="button"
          aria-label={describeTube(letterOf(tube), tubeOf(units))}
          aria-pressed={tube === cursor.tube}
          onClick={(event) => choose(tube, event)}
        >
          <svg viewBox={`${-PITCH / 2} ${1 - height} ${PITCH} ${height}`} aria-hidden>
            <StillTube glass={glass} units={units} />
            {[...units.keys()]
              .filter((unit) => surplus.has(units[unit]))
              .map((unit) => (
                <path key={unit} className={styles.paintSurplus} d={outlineOf(unit)} />
              ))}
            {tube === cursor.tube && cursor.unit < depth && (
              <path className={styles.paintCursor} d={outlineOf(cursor.unit)} />
            )}
          </svg>
          {letterOf(tube)}
        </button>
      ))}
    </div>
  );
}

/** What can be done at the cursor, apart from tapping a colour. */
function Prompt({
  onChange,
  ...painting
}: Painting & { readonly onChange: (next: Painting) => void }): ReactNode {
  const { rack, cursor } = painting;
  const isOnUnit = cursor.unit < rack.tubes[cursor.tube].length;
  const canLeave = cursor.unit > 0 && cursor.tube + 1 < rack.tubes.length;
  return (
    <div className={styles.prompt}>
      <p className={isOnUnit ? 'unseen' : `aside ${styles.instruction}`} aria-live="polite">
        {t`Tap the colours of tube ${{ tube: letterOf(cursor.tube) }}, from the bottom up.`}
      </p>
      {isOnUnit ? (
        <>
          <Button
            look="quiet"
            icon={Plus}
            data-single-tap
            onClick={() => onChange(openGap(painting))}
          >{t`I missed one`}</Button>
          <Button
            look="quiet"
            icon={Minus}
            data-single-tap
            onClick={() => onChange(closeUp(painting))}
          >{t`One too many`}</Button>
        </>
      ) : (
        <Button
          look="quiet"
          icon={ArrowRight}
          aria-disabled={!canLeave}
          onClick={() => canLeave && onChange({ rack, cursor: cursorIn(rack, cursor.tube + 1) })}
        >{t`Next tube`}</Button>
      )}
    </div>
  );
}

export default function Editor({ fields, onChange }: EditorProps): ReactNode {
  const text = fields.tubes ?? '';
  const read = readRack(text);
  const rack = read.ok ? read.value : NO_RACK;
  const { tubes, depth } = rack;
  // `whole` is the tubes as last painted, so that fewer tubes, a lesser depth and Clear can all be taken back.
  const [last, setLast] = useState<{ text: string; cursor: Cursor; whole: Rack }>();
  const { cursor, whole } = last?.text === text ? last : { cursor: cursorAtEnd(rack), whole: rack };
  const isCleared = tubes.flat().length === 0;
  const canRestore = isCleared && resized(whole, tubes.length, depth).tubes.flat().length > 0;

  function show(next: Painting, kept = next.rack): void {
    const written = next.rack === rack ? text : writeRack(next.rack);
    setLast({ text: written, cursor: next.cursor, whole: kept });
    if (written !== text) onChange({ tubes: written });
  }

  function resize(source: Rack, count: number, units: number): void {
    const next = resized(source, count, units);
    show({ rack: next, cursor: cursorAtEnd(next) }, whole);
  }

  const painter = useRef<HTMLDivElement>(null);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { target } = event;
    const isNear =
      target instanceof Element && (target.contains(painter.current) || painter.current?.contains(target));
    if (!isNear || hasModifier(event)) return;
    const key = letterKeyOf(event).toUpperCase();
    const colour = key.length === 1 ? PALETTE.indexOf(key) + 1 : 0;
    if (colour > 0) show(paint({ rack, cursor }, colour));
    else if (key === 'BACKSPACE') show(erase({ rack, cursor }));
    else if (key === ',' && cursor.unit > 0 && cursor.tube + 1 < tubes.length)
      show({ rack, cursor: cursorIn(rack, cursor.tube + 1) });
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return (
    <>
      <div className={styles.sizes}>
        <SelectField
          label={t`Tubes`}
          value={tubes.length}
          onChange={(count) => resize(isCleared ? rack : whole, Number(count), depth)}
        >
          {optionsFrom(LEAST_COLOURS, MOST_TUBES)}
        </SelectField>
        <SelectField
          label={t`Each holds`}
          value={depth}
          onChange={(units) => resize(isCleared ? rack : whole, tubes.length, Number(units))}
        >
          {optionsFrom(LEAST_DEPTH, MOST_DEPTH)}
        </SelectField>
      </div>
      <div ref={painter} className={styles.painter}>
        <Tubes rack={rack} cursor={cursor} onChoose={(next) => show({ rack, cursor: next }, whole)} />
        <Prompt rack={rack} cursor={cursor} onChange={show} />
        <div className={styles.palette}>
          {countsOf(rack).map(({ colour, count }) => (
            <button
              key={colour}
              type="button"
              className={`${styles.swatch} ${count > depth ? styles.over : count % depth > 0 ? styles.short : ''}`}
              aria-label={t`${{ colour: nameOf(colour) }}, ${count} of ${depth}`}
              aria-keyshortcuts={PALETTE[colour - 1]}
              title={`${nameOf(colour)} (${PALETTE[colour - 1]})`}
              onClick={() => show(paint({ rack, cursor }, colour))}
            >
              <svg viewBox="-20 -14 40 28" aria-hidden>
                <rect x={-20} y={-14} width={40} height={28} fill={paintOf(colour).fill} />
                <ColourSymbol colour={colour} size={16} />
              </svg>
              {count === depth ? (
                <Check className={styles.complete} aria-hidden size={14} strokeWidth={3.5} />
              ) : (
                `${count}/${depth}`
              )}
            </button>
          ))}
          <Button
            className={styles.erase}
            icon={Delete}
            label={t`Rub out`}
            onClick={() => show(erase({ rack, cursor }))}
          />
          <Button
            className={styles.clear}
            icon={canRestore ? RotateCcw : Trash2}
            label={canRestore ? t`Bring the colours back` : t`Empty all the tubes`}
            onClick={() => resize(canRestore ? whole : { ...rack, tubes: [] }, tubes.length, depth)}
          />
        </div>
      </div>
    </>
  );
}
