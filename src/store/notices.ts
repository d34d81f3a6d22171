import { create } from 'zustand';

export const TOPICS = ['link', 'damaged', 'newer', 'storage', 'solver'] as const;

type Topic = (typeof TOPICS)[number];

/** Problems that the player must be told of: the latest on each topic. */
export const useNotices = create<Readonly<Partial<Record<Topic, string>>>>(() => ({}));

export function setNotice(topic: Topic, text: string | undefined): void {
  useNotices.setState({ [topic]: text });
}

const said = new Set<string>();

/** For a problem that would otherwise be reported at every move. */
export function noticeOnce(topic: Topic, text: string): void {
  if (!said.has(text)) setNotice(topic, text);
  said.add(text);
}
