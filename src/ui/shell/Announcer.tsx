import { useEffect, useRef, type ReactNode } from 'react';
import { useSession } from '../../store/session';

export function Announcer(): ReactNode {
  const message = useSession((session) => session.message);
  const status = useRef<HTMLOutputElement>(null);
  // A new text node each time, or a screen reader would not hear the same message twice.
  useEffect(() => status.current?.replaceChildren(message.text), [message]);
  return <output ref={status} className="unseen" />;
}
