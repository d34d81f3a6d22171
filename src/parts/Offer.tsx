import { t } from '@lingui/core/macro';
import { Copy, Send } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import { Button } from '../controls/Button';
import styles from './Offer.module.css';

/** Gives nothing where the share sheet has failed. */
async function send(data: ShareData, picture?: Props['picture']): Promise<string | undefined> {
  try {
    await navigator.share(picture ? { ...data, files: await picture() } : data);
    return t`Shared.`;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? '' : undefined;
  }
}

/** Gives nothing where there is no clipboard, as without HTTPS. */
async function copy(text: string): Promise<string | undefined> {
  try {
    await navigator.clipboard.writeText(text);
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
  /** Makes the files that are sent with the text. */
  readonly picture?: () => Promise<File[]>;
}

/** A link or a text in a box, with buttons to send it and to copy it. */
export function Offer({ title, about = title, text, isLink = true, picture }: Props): ReactNode {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ readonly text: string; readonly said: string }>();
  const canSend = typeof navigator.share === 'function';
  async function share(sending?: Promise<string | undefined>): Promise<void> {
    const said = (sending && (await sending)) ?? (await copy(text));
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
        rows={isLink ? 2 : 6}
        value={text}
      />
      <div className={styles.ways}>
        {canSend && (
          <Button
            look="primary"
            icon={Send}
            aria-describedby={`${id}-title`}
            onClick={() => void share(send(isLink ? { url: text } : { text }, picture))}
          >
            {t`Send`}
          </Button>
        )}
        <Button
          look={canSend ? 'plain' : 'primary'}
          icon={Copy}
          aria-describedby={`${id}-title`}
          onClick={() => void share()}
        >
          {t`Copy`}
        </Button>
      </div>
      <p className="aside" aria-live="polite">
        {outcome?.text === text ? outcome.said : ''}
      </p>
    </div>
  );
}
