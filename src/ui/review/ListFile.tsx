import { t } from '@lingui/core/macro';
import { FileUp } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { fail, ok, type Result } from '../../core/result';
import { decodeText } from '../../reader/encoding';
import { faultInText, LONGEST_LIST } from '../../reader/read';
import type { Fault } from '../../reader/reading';

const MOST_BYTES_PER_CHARACTER = 3;

async function listIn(file: File): Promise<Result<string, Fault>> {
  if (file.size > MOST_BYTES_PER_CHARACTER * LONGEST_LIST)
    return fail({ is: 'too-long', most: LONGEST_LIST });
  // A dropped folder has no bytes to give.
  const text = await decodeText(file).catch(() => undefined);
  if (text === undefined) return fail({ is: 'binary' });
  const fault = faultInText(text);
  return fault ? fail(fault) : ok(text.replace(/\r\n?/g, '\n'));
}

interface Props {
  readonly onRead: (name: string, text: Result<string, Fault>) => void;
}

/** Takes a file that is chosen, or dropped anywhere on the page, which the browser would otherwise leave to show it. */
export function ListFile({ onRead }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [isDragging, setDragging] = useState(false);
  const read = async (file: File | undefined): Promise<void> => file && onRead(file.name, await listIn(file));

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') void read(event.dataTransfer.files[0]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <>
      <Button icon={FileUp} onClick={() => picker.current?.click()}>{t`Choose a file`}</Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          void read(target.files?.[0]);
          // So that the same file can be chosen again, once the program has written it anew.
          target.value = '';
        }}
      />
      {isDragging && <p className="check-drop">{t`Drop the file to check it`}</p>}
    </>
  );
}
