import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../../store/session';

/** Shows why the last action did nothing, in place of the line that is usually there. */
export function RefusalOr({ children }: { readonly children?: ReactNode }): ReactNode {
  const message = useSession((session) => session.message);
  if (!message.isRefusal) return children;
  return (
    <p className="refusal">
      <Info aria-hidden size={17} strokeWidth={2.5} /> {message.text}
    </p>
  );
}
