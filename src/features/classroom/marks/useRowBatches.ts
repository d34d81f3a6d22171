// Draws a long table a batch of rows at a time, because thousands of cells at once would stall the page.
import { useEffect, useState } from 'react';

const CELLS_AT_ONCE = 600;
/** Rows that are drawn before the teacher asks for more. */
const PAGE = 300;

interface RowBatches {
  /** How many rows to draw now. */
  readonly drawn: number;
  /** Some rows wait for `showMore`. */
  readonly hasMore: boolean;
  readonly showMore: () => void;
  /** Goes back to the first batch of the first page. */
  readonly startOver: () => void;
}

/** `findRowToReach` is called once. The table goes on to the row at that index, even beyond the first page. */
export function useRowBatches(rows: number, columns: number, findRowToReach: () => number): RowBatches {
  const batch = Math.ceil(CELLS_AT_ONCE / columns);
  const firstBatch = Math.min(batch, PAGE);
  const [{ drawn, wanted }, setRows] = useState(() => ({
    drawn: firstBatch,
    wanted: Math.max(PAGE, findRowToReach() + 1),
  }));
  useEffect(() => {
    if (drawn >= Math.min(wanted, rows)) return undefined;
    const timer = setTimeout(() => setRows({ drawn: Math.min(wanted, drawn + batch), wanted }));
    return () => clearTimeout(timer);
  }, [drawn, wanted, batch, rows]);
  return {
    drawn,
    hasMore: wanted < rows,
    showMore: () => setRows({ drawn, wanted: wanted + PAGE }),
    startOver: () => setRows({ drawn: firstBatch, wanted: PAGE }),
  };
}
