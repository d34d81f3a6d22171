import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { FilePicker } from '../../controls/FilePicker';
import { fail, ok, type Result } from '../../core/result';
import { decodeText } from '../../reader/encoding';
import { problemInText, LONGEST_LIST } from '../../reader/read';
import type { ListProblem } from '../../reader/reading';

const MOST_BYTES_PER_CHARACTER = 3;

async function listIn(file: File): Promise<Result<string, ListProblem>> {
  if (file.size > MOST_BYTES_PER_CHARACTER * LONGEST_LIST)
    return fail({ is: 'too-long', most: LONGEST_LIST });
  // A dropped folder has no bytes to give.
  const text = await decodeText(file).catch(() => undefined);
  if (text === undefined) return fail({ is: 'binary' });
  const error = problemInText(text);
  return error ? fail(error) : ok(text.replace(/\r\n?/g, '\n'));
}

interface Props {
  readonly onRead: (name: string, text: Result<string, ListProblem>) => void;
}

export function ListFile({ onRead }: Props): ReactNode {
  const read = async (file: File | undefined): Promise<void> => file && onRead(file.name, await listIn(file));
  return (
    <FilePicker
      label={t`Choose a file`}
      dropHint={t`Drop the file to check it`}
      onFiles={([file]) => void read(file)}
    />
  );
}
