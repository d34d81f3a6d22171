import { t } from '@lingui/core/macro';
import { CircleAlert, Minus, Plus } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Button } from './Button';
import { itemFor } from './numberText';
import styles from './fields.module.css';

interface ProblemProps {
  readonly id?: string;
  readonly className?: string;
  readonly children?: string;
}

export function Problem({ id, className = '', children }: ProblemProps): ReactNode {
  return (
    <p id={id} className={`${styles.problem} ${className}`} aria-live="polite">
      {children && <CircleAlert aria-hidden size={18} />}
      {children}
    </p>
  );
}

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly problem?: string;
  readonly placeholder?: string;
}

export function TextField({
  label,
  value,
  onChange,
  problem,
  placeholder,
  rows,
  inputMode,
}: FieldProps & { readonly rows?: number; readonly inputMode?: 'numeric' }): ReactNode {
  const id = useId();
  const Input = rows ? 'textarea' : 'input';
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <Input
        id={id}
        className="input"
        value={value}
        placeholder={placeholder}
        rows={rows}
        inputMode={inputMode}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        aria-invalid={problem !== undefined}
        aria-describedby={`${id}-problem`}
        onChange={({ target }) => onChange(target.value)}
      />
      <Problem id={`${id}-problem`}>{problem}</Problem>
    </div>
  );
}

interface StepperProps extends FieldProps {
  readonly least: number;
  readonly most: number;
  readonly step?: number;
}

/** Holds text, not a number, so that the parser can say what is wrong with it. */
export function Stepper({
  label,
  value,
  onChange,
  problem,
  placeholder,
  least,
  most,
  step = 1,
}: StepperProps): ReactNode {
  const id = useId();
  // What was typed stays in the field for as long as it stands for the value, and so does the caret.
  const [typed, setTyped] = useState(value);
  const nudge = (by: number): void =>
    onChange(String(Math.min(most, Math.max(least, (Math.round(Number(value)) || 0) + by))));
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <div className={styles.stepper}>
        <Button
          look="quiet"
          icon={Minus}
          label={t`Less: ${label}`}
          tabIndex={-1}
          onClick={() => nudge(-step)}
        />
        <input
          id={id}
          value={itemFor(typed) === value ? typed : value}
          placeholder={placeholder}
          inputMode="numeric"
          autoComplete="off"
          aria-invalid={problem !== undefined}
          aria-describedby={`${id}-problem`}
          onChange={({ target }) => {
            setTyped(target.value);
            onChange(itemFor(target.value));
          }}
          onKeyDown={({ key }) =>
            (key === 'ArrowUp' || key === 'ArrowDown') && nudge(key === 'ArrowUp' ? step : -step)
          }
        />
        <Button
          look="quiet"
          icon={Plus}
          label={t`More: ${label}`}
          tabIndex={-1}
          onClick={() => nudge(step)}
        />
      </div>
      <Problem id={`${id}-problem`}>{problem}</Problem>
    </div>
  );
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly (readonly [value: T, name: string])[];
  readonly onChange: (value: T) => void;
  readonly className?: string;
}

export function Choice<T extends string>({
  label,
  value,
  options,
  onChange,
  className = '',
}: ChoiceProps<T>): ReactNode {
  const group = useId();
  return (
    <fieldset className={`${styles.field} ${className}`}>
      <legend>{label}</legend>
      <div className={styles.choice}>
        {options.map(([option, name]) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
              // The checked option may be only a default or come from a link, so a click on it counts as choosing it.
              onClick={() => option === value && onChange(option)}
            />
            {name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SelectProps {
  readonly label: string;
  readonly value: string | number;
  readonly onChange: (value: string) => void;
  /** Its `<option>`s. */
  readonly children: ReactNode;
}

export function SelectField({ label, value, onChange, children }: SelectProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <select id={id} className="input" value={value} onChange={({ target }) => onChange(target.value)}>
        {children}
      </select>
    </div>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function Switch({ label, isOn, onChange }: SwitchProps): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      className={styles.switch}
      aria-checked={isOn}
      onClick={() => onChange(!isOn)}
    >
      {label}
    </button>
  );
}
