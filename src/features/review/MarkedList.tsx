import { t } from '@lingui/core/macro';
import { Check, CircleDashed, Minus, TextSearch, X, type LucideIcon } from 'lucide-react';
import { useId, useMemo, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { Problem } from '../../controls/fields';
import { numeral } from '../../locales/format';
import { atLine } from '../../reader/describe';
import { marksOf, type Mark, type Transcript } from '../../reader/reading';
import fieldStyles from '../../controls/fields.module.css';
import styles from './MarkedList.module.css';

const MARKS: readonly { readonly mark: Mark; readonly Icon: LucideIcon; readonly name: () => string }[] = [
  { mark: 'played', Icon: Check, name: () => t`Played` },
  { mark: 'skipped', Icon: Minus, name: () => t`Set aside` },
  { mark: 'fault', Icon: X, name: () => t`At fault` },
  { mark: 'unplayed', Icon: CircleDashed, name: () => t`Not played` },
];

/** In characters. A browser takes seconds and gigabytes to lay out a text box of megabytes. */
const LONGEST_SHOWN = 300_000;
/** Marks are drawn for this many lines on each side of the first line in view. */
const DRAWN_AROUND = 60;

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n', line);
  const end = lines.join('\n').length;
  // The box scrolls to the caret as it takes the focus, but not to a selection.
  box.setSelectionRange(end, end);
  box.focus();
  box.setSelectionRange(end - lines[lines.length - 1].length, end);
}

interface Props {
  readonly text: string;
  readonly example: string;
  /** Absent while the text is being read. */
  readonly transcript?: Transcript;
  readonly chosen: number;
  readonly problem?: string;
  readonly onChange: (text: string) => void;
}

/** The text box for a list, with a mark in its margin for how each line was taken. */
export function MarkedList({ text, example, transcript, chosen, problem, onChange }: Props): ReactNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [linesScrolled, setLinesScrolled] = useState(0);
  const isShown = text.length <= LONGEST_SHOWN;
  const marks = useMemo(
    () => (transcript && isShown ? marksOf(text, transcript, transcript.readings[chosen]) : []),
    [text, transcript, chosen, isShown],
  );
  const first = Math.max(0, Math.floor(linesScrolled) - DRAWN_AROUND);
  const faultLine = marks.indexOf('fault') + 1;

  return (
    <div className={fieldStyles.field}>
      <label htmlFor={id}>{t`Your moves from the start, one a line`}</label>
      <div className={styles.marked} style={{ '--digits': String(Math.max(2, String(marks.length).length)) }}>
        <textarea
          ref={box}
          id={id}
          className="input"
          rows={8}
          wrap="off"
          value={isShown ? text : ''}
          placeholder={isShown ? example : t`The list is too long to show here.`}
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          aria-invalid={problem !== undefined}
          aria-describedby={`${id}-problem`}
          onChange={({ target }) => onChange(target.value)}
          onScroll={({ currentTarget }) =>
            setLinesScrolled(currentTarget.scrollTop / parseFloat(getComputedStyle(currentTarget).lineHeight))
          }
          onPaste={(event) => {
            const pasted = event.clipboardData.getData('text');
            if (pasted.length <= LONGEST_SHOWN) return;
            event.preventDefault();
            onChange(pasted);
          }}
        />
        <div className={styles.margin}>
          <ol aria-label={t`How each line was taken`} style={{ '--offset': String(first - linesScrolled) }}>
            {marks.slice(first, first + 2 * DRAWN_AROUND).map((mark, index) => {
              const line = first + index + 1;
              const shown = MARKS.find((each) => each.mark === mark);
              return (
                <li
                  key={line}
                  data-mark={mark}
                  aria-hidden={!shown}
                  aria-label={shown && atLine(line, shown.name())}
                >
                  <span aria-hidden>
                    {line}
                    {shown && <shown.Icon />}
                  </span>
                </li>
              );
            })}
          </ol>
        </div>
      </div>
      {marks.length > 0 && (
        <p className={styles.key} aria-hidden>
          {MARKS.filter(({ mark }) => marks.includes(mark)).map(({ mark, Icon, name }) => (
            <span key={mark} data-mark={mark}>
              <Icon />
              {name()}
            </span>
          ))}
        </p>
      )}
      <Problem id={`${id}-problem`}>{problem}</Problem>
      {faultLine > 0 && (
        <Button
          look="quiet"
          className={styles.goToLine}
          icon={TextSearch}
          onClick={() => box.current && selectLine(box.current, faultLine)}
        >
          {t`Go to line ${{ line: numeral(faultLine) }}`}
        </Button>
      )}
    </div>
  );
}
