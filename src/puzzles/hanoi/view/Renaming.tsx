import type { ReactNode } from 'react';
import { letterOf, placeOf } from '../../../core/puzzle';
import { counted } from '../../../core/words';
import { recursiveSolution, sparePeg, tower, type Call } from '../recursion';

const MOST_SHOWN = 7;

/** Sets a call beside the plain puzzle of its size, to show that only the pegs' names differ. */
export function Renaming({ call }: { readonly call: Call }): ReactNode {
  if (call.type !== 'tower') {
    return (
      <p>
        This call is about its largest disc. The smaller ones are the same kind of puzzle, left to the calls
        that it makes.
      </p>
    );
  }
  const names = [call.from, sparePeg(call.from, call.to), call.to].map(letterOf);
  const plain = recursiveSolution(tower(call.discs, 0, 2), []).movesAfter(0n, MOST_SHOWN);
  const isRenamed = names.join('') !== 'ABC';
  const renamed = plain.map(([from, to]) => names[placeOf(from)] + names[placeOf(to)]);
  const rows = [
    { title: 'A to C', moves: plain },
    ...(isRenamed ? [{ title: `${names[0]} to ${names[2]}`, moves: renamed }] : []),
  ];
  return (
    <div className="renaming">
      <p>
        This call is just the puzzle with {counted(call.discs, 'disc')}
        {!isRenamed ? (
          ', under the pegs’ own names.'
        ) : (
          <>
            , with pegs A, B, C renamed <b>{names.join(', ')}</b>.
          </>
        )}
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
