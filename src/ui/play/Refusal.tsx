import { useAnimate } from 'framer-motion/mini';
import { Info } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { prefersStillness } from '../../controls/stillness';
import { useSession, type Message } from '../../store/session';

function Refusal({ message }: { readonly message: Message }): ReactNode {
  const [line, animate] = useAnimate<HTMLParagraphElement>();
  // A shake of the head, so that the same refusal twice is not mistaken for silence.
  useEffect(() => {
    if (message.isRefusal && !prefersStillness())
      animate(line.current, { translate: ['0px', '-5px', '4px', '-2px', '0px'] }, { duration: 0.3 });
  }, [animate, line, message]);
  return (
    <p ref={line} className="refusal">
      <Info aria-hidden size={17} strokeWidth={2.5} /> {message.text}
    </p>
  );
}

/** Shows why the last action did nothing, in place of the line that is usually there. */
export function RefusalOr({ children }: { readonly children: ReactNode }): ReactNode {
  const message = useSession((session) => session.message);
  return message.isRefusal ? <Refusal message={message} /> : children;
}
