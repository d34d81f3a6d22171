import { t } from '@lingui/core/macro';
import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from './Button';

const select = (field: HTMLTextAreaElement | null): void => field?.select();

/** Copies to the clipboard. Without one, as without HTTPS, it shows the text selected. */
export function CopyButton({
  text,
  label = t`Copy as text`,
}: {
  readonly text: () => string;
  readonly label?: string;
}): ReactNode {
  const [outcome, setOutcome] = useState<{ readonly toSelect?: string }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome({});
    } catch {
      setOutcome({ toSelect: text() });
    }
  }
  return (
    <>
      <Button icon={Copy} onClick={() => void copy()}>
        {label}
      </Button>
      <p className="aside" aria-live="polite">
        {outcome &&
          (outcome.toSelect ? t`The text is selected: copy it from the box.` : t`Copied to the clipboard.`)}
      </p>
      {outcome?.toSelect && (
        <textarea
          ref={select}
          className="input"
          aria-label={label}
          readOnly
          rows={4}
          value={outcome.toSelect}
        />
      )}
    </>
  );
}
