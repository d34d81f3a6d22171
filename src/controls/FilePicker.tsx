import { FileUp } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from './Button';
import styles from './FilePicker.module.css';

interface Props extends Pick<ComponentProps<typeof Button>, 'icon' | 'look'> {
  readonly label: string;
  /** Shown while files are dragged over the page. */
  readonly dropHint: string;
  /** The sorts of file that the system's chooser offers. */
  readonly accept?: string;
  readonly isMultiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/**
 * Takes files that are chosen, or dropped anywhere on the page.
 * Otherwise a drop would make the browser open the file.
 */
export function FilePicker({
  label,
  dropHint,
  accept,
  isMultiple,
  icon = FileUp,
  look,
  onFiles,
}: Props): ReactNode {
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
      <Button icon={icon} look={look} onClick={() => picker.current?.click()}>
        {label}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        multiple={isMultiple}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that the same file can be chosen again, after it has changed on disk.
          target.value = '';
        }}
      />
      {isDragging && <p className={styles.drop}>{dropHint}</p>}
    </>
  );
}
