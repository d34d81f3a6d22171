import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { letterOf, placeOf } from '../../../core/puzzle';
import { recursiveSolution, sparePeg, tower, type Call } from '../recursion';
import styles from './RecursionPanel.module.css';

const MOST_SHOWN = 7;

/** Sets a call beside the plain puzzle of its size, to show that only the pegs' names differ. */
export function Renaming({ call }: { readonly call: Call }): ReactNode {
  if (call.type !== 'tower') {
    return (
      <p>{t`This call is about its largest disc. The smaller ones are the same kind of puzzle, left to the calls that it makes.`}</p>
    );
  }
  const names = [call.from, sparePeg(call.from, call.to), call.to].map(letterOf);
  const plain = recursiveSolution(tower(call.discs, 0, 2), []).movesAfter(0n, MOST_SHOWN);
  const isRenamed = names.join('') !== 'ABC';
  const renamed = plain.map(([from, to]) => names[placeOf(from)] + names[placeOf(to)]);
  const [a, b, c] = names;
  const { discs } = call;
  const rows = [
    { from: 'A', to: 'C', moves: plain },
    ...(isRenamed ? [{ from: a, to: c, moves: renamed }] : []),
  ].map(({ from, to, moves }) => ({ title: t`${from} to ${to}`, moves }));
  return (
    <div className={styles.renaming}>
      <p>
        {isRenamed
          ? plural(discs, {
              one: `This call is just the puzzle with # disc, with pegs A, B, C renamed ${a}, ${b}, ${c}.`,
              other: `This call is just the puzzle with # discs, with pegs A, B, C renamed ${a}, ${b}, ${c}.`,
            })
          : plural(discs, {
              one: 'This call is just the puzzle with # disc, under the pegs’ own names.',
              other: 'This call is just the puzzle with # discs, under the pegs’ own names.',
            })}
      </p>
      <table>
        <tbody>
          {rows.map(({ title, moves }) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              {[...moves.entries()].map(([step, [from, to]]) => (
                <td key={step}>
                  {from}→{to}
                </td>
              ))}
              {call.length > MOST_SHOWN && <td>…</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
