// The parts that every printed page is made of.
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Step } from '../../../core/history';
import type { Puzzle } from '../../../core/puzzle';
import { viewFor } from '../../../kinds/views';
import type { Setup } from '../../../notation/notation';
import { headingsOf } from '../../../parts/stepRows';
import { Diagram } from './Diagram';
import { shapeOf } from './tables';
import './print.css';
import styles from './paper.module.css';

/** Never seen on the screen. In print, it takes the place of the whole game. */
export const Paper = ({
  of,
  children,
}: {
  readonly of: 'game' | 'sheets' | 'marks';
  readonly children: ReactNode;
}): ReactNode =>
  createPortal(
    <div className={styles.paper} data-paper={of}>
      {children}
    </div>,
    document.body,
  );

export function DiagramAndRules({ setup, step }: { readonly setup: Setup; readonly step?: Step }): ReactNode {
  const { puzzle } = setup;
  return (
    <div className={styles.figure}>
      <Diagram className={styles.diagram} setup={setup} step={step} />
      <ul>
        {viewFor(puzzle.kind)
          .paper.rules(puzzle)
          .map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
      </ul>
    </div>
  );
}

interface TableProps {
  readonly puzzle: Puzzle;
  readonly rows: readonly (readonly string[])[];
  /** The number of a step to pick out. */
  readonly marked?: string;
  readonly isForWriting?: boolean;
}

export function PaperTable({ puzzle, rows, marked, isForWriting }: TableProps): ReactNode {
  const headings = headingsOf(puzzle);
  return (
    <div
      className={`${styles.table} ${isForWriting ? styles.forWriting : ''}`}
      data-shape={shapeOf(puzzle, rows.length)}
    >
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]} aria-current={row[0] === marked ? 'step' : undefined}>
              {headings.map((heading, column) => (
                <td key={heading}>{row[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
