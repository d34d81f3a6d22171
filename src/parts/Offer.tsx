import { t } from '@lingui/core/macro';
import { Copy, Send } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import { Button } from '../controls/Button';
import styles from './Offer.module.css';

/** The share sheet, else the clipboard. Gives nothing where neither is to be had, as without HTTPS. */
async function send(data: { url: string } | { text: string }): Promise<string | undefined> {
  try {
    await navigator.share(data);
    return t`Shared.`;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return '';
  }
  try {
    await navigator.clipboard.writeText('url' in data ? data.url : data.text);
    return t`Copied to the clipboard.`;
  } catch {
    return undefined;
  }
}

interface Props {
  readonly title: string;
  /** Shown in place of the title, where the title is on show already. */
  readonly about?: string;
  readonly text: string;
  readonly isLink?: boolean;
}

export function Offer({ title, about = title, text, isLink = true }: Props): ReactNode {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ readonly text: string; readonly said: string }>();
  const canSend = typeof navigator.share === 'function';
  async function share(): Promise<void> {
    const said = await send(isLink ? { url: text } : { text });
    if (said === undefined) field.current?.select();
    setOutcome({ text, said: said ?? t`The text is selected: copy it from the box.` });
  }
  return (
    <div className={styles.offer}>
      <label id={`${id}-title`} htmlFor={id}>
        {about}
      </label>
      <textarea
        aria-label={title}
        ref={field}
        id={id}
        className="input"
        readOnly
        rows={isLink ? 2 : 4}
        value={text}
      />
      <Button
        look="primary"
        icon={canSend ? Send : Copy}
        aria-describedby={`${id}-title`}
        onClick={() => void share()}
      >
        {canSend ? t`Send` : t`Copy`}
      </Button>
      <p className="aside" aria-live="polite">
        {outcome?.text === text ? outcome.said : ''}
      </p>
    </div>
  );
}
