import { t } from '@lingui/core/macro';
import { memo, type ReactNode } from 'react';
import { METHODS, type Method, type Trace } from '../../core/trace';
import { numeral } from '../../locales/format';
import { useTask } from '../solver/useTask';
import { describeLimits, nameOfMethod } from './explanations';
import type { Traces } from './traces';

function movesFound({ ending, way }: Trace, hidesPar: boolean): string {
  if (ending === 'found') return hidesPar ? '?' : numeral(way.length - 1);
  return ending === 'exhausted' ? t`No way` : t`Stopped`;
}

interface Props {
  readonly traces: Traces;
  readonly chosen: Method;
  readonly hidesPar: boolean;
}

function Row({ traces, chosen, hidesPar, method }: Props & { readonly method: Method }): ReactNode {
  const trace = useTask(traces[method]).value;
  return (
    <tr className={method === chosen ? 'chosen' : undefined}>
      <th scope="row">{nameOfMethod(method)}</th>
      <td>{trace ? movesFound(trace, hidesPar) : '…'}</td>
      <td>{trace ? numeral(trace.expanded) : '…'}</td>
      <td>{trace ? numeral(trace.largestFrontier) : '…'}</td>
      <td>{method === 'depth' ? t`No` : t`Yes`}</td>
    </tr>
  );
}

function Table(props: Props): ReactNode {
  return (
    <div className="search-comparison">
      <table>
        <caption>{t`Comparison`}</caption>
        <thead>
          <tr>
            <th scope="col">{t`Search`}</th>
            <th scope="col">{t`Moves found`}</th>
            <th scope="col">{t`Positions expanded`}</th>
            <th scope="col">{t`Largest frontier`}</th>
            <th scope="col">{t`Always shortest`}</th>
          </tr>
        </thead>
        <tbody>
          {METHODS.map((method) => (
            <Row key={method} {...props} method={method} />
          ))}
        </tbody>
      </table>
      <p className="aside">{describeLimits()}</p>
    </div>
  );
}

export const Comparison = memo(Table);
