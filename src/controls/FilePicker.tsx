import { FileUp } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Button } from './Button';
import styles from './FilePicker.module.css';

interface Props {
  readonly label: string;
  /** Shown while files are dragged over the page. */
  readonly dropHint: string;
  readonly isMultiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** Takes files that are chosen, or dropped anywhere on the page, which the browser would otherwise leave to show them. */
export function FilePicker({ label, dropHint, isMultiple, onFiles }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [isDragging, setDragging] = useState(false);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <>
      <Button icon={FileUp} onClick={() => picker.current?.click()}>
        {label}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        multiple={isMultiple}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that the same file can be chosen again, once the program has written it anew.
          target.value = '';
        }}
      />
      {isDragging && <p className={styles.drop}>{dropHint}</p>}
    </>
  );
}
