import { t } from '@lingui/core/macro';
import { m, useIsPresent } from 'framer-motion';
import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from './Button';
import { useArrival } from './motion';
import styles from './Dialog.module.css';

interface Props {
  readonly title: string;
  readonly size: 'narrow' | 'medium' | 'wide';
  readonly onClose: () => void;
  readonly children: ReactNode;
}

function isOutside({ target, clientX, clientY }: MouseEvent): boolean {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

export function Dialog({ title, size, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const isPresent = useIsPresent();
  // It closes as soon as it begins to fade out, so that the page can be used at once.
  useLayoutEffect(() => {
    if (!isPresent) dialog.current?.close();
    else if (!dialog.current?.open) dialog.current?.showModal();
  }, [isPresent]);

  // Not `closedby`, which Safari lacks, and which would let the second half of a double tap close what the first opened.
  const close = useEffectEvent(onClose);
  useEffect(() => {
    let beganOutside = false;
    const press = (event: MouseEvent): void => {
      beganOutside = isOutside(event);
    };
    const click = (event: MouseEvent): void => {
      if (beganOutside && isOutside(event)) close();
    };
    const element = dialog.current;
    element?.addEventListener('pointerdown', press);
    element?.addEventListener('click', click);
    return () => {
      element?.removeEventListener('pointerdown', press);
      element?.removeEventListener('click', click);
    };
  }, []);

  return (
    <m.dialog
      ref={dialog}
      {...useArrival(14)}
      className={styles.dialog}
      data-size={size}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => isPresent && !currentTarget.open && onClose()}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <Button look="quiet" icon={X} label={t`Close`} onClick={onClose} />
      </div>
      <div className={styles.body}>{children}</div>
    </m.dialog>
  );
}
