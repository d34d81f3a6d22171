import { create } from 'zustand';
import type { NotationProblem } from '../../notation/notation';

export type Notice =
  | { readonly is: 'link'; readonly problem: NotationProblem }
  | { readonly is: 'damaged' | 'newer' | 'storage-full' | 'storage-blocked' | 'solver' };

/** Problems that the player must be told of: the latest of each sort. */
export const useNotices = create<{ readonly notices: readonly Notice[] }>(() => ({ notices: [] }));

export function dismissNotice(sort: Notice['is']): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter(({ is }) => is !== sort) }));
}

export function showNotice(notice: Notice): void {
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ is }) => is !== notice.is), notice],
  }));
}

const shown = new Set<Notice['is']>();

/** For a problem that would otherwise be reported at every move. */
export function noticeOnce(notice: Notice): void {
  if (!shown.has(notice.is)) showNotice(notice);
  shown.add(notice.is);
}

/** The problem has gone, so it will be news if it comes back. */
export const rearmNotice = (sort: Notice['is']): void => void shown.delete(sort);
