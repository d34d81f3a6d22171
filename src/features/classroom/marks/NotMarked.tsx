// The links that could not be marked, and the files and attachments that were not read.
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Unread } from '../../../marking/search';
import { whereIs } from './sheet';
import classroomStyles from '../classroom.module.css';
import styles from './marks.module.css';

export function NotMarked({ unread }: { readonly unread: readonly Unread[] }): ReactNode {
  return (
    <section className={styles.marks}>
      <div className={classroomStyles.heading}>
        <h3>{t`Not marked`}</h3>
      </div>
      <table className={styles.unread} aria-label={t`Not marked`}>
        <tbody>
          {unread.map((each, index) => (
            <tr key={index}>
              <th scope="row">
                <bdi>{each.name || whereIs(each)}</bdi>{' '}
                {each.name && (
                  <small>
                    <bdi>{whereIs(each)}</bdi>
                  </small>
                )}
              </th>
              <td>{each.reason}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
