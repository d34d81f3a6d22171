import { useState, type ReactNode } from 'react';
import type { EditorProps } from '../../../controls/board/view';
import { blankGrid, fieldsOf, readGrid, type Grid } from '../grid';
import { Painter } from './painter/Painter';

export default function Editor({ fields, onChange }: EditorProps): ReactNode {
  const given = readGrid(fields) ?? blankGrid();
  // The fields can also change from outside, as when a puzzle is pasted. Then there is nothing to undo.
  const [kept, setKept] = useState<readonly Grid[]>([]);
  const isSame = (grid?: Grid): boolean =>
    grid !== undefined && JSON.stringify(fieldsOf(grid)) === JSON.stringify(fieldsOf(given));
  const [grid, ...earlier] = isSame(kept.at(0)) ? kept : [given];

  function show(grids: readonly Grid[]): void {
    setKept(grids);
    if (!isSame(grids[0])) onChange({ ...fieldsOf(grids[0]), covered: undefined });
  }

  return (
    <Painter
      grid={grid}
      onChange={(next) => show([next, grid, ...earlier])}
      onPoint={(next) => show([next, ...earlier])}
      onUndo={earlier.length > 0 ? () => show(earlier) : undefined}
    />
  );
}
