import type { LucideIcon } from 'lucide-react';
import { useMemo, type ComponentProps, type ReactNode } from 'react';
import styles from './Button.module.css';

interface Props extends ComponentProps<'button'> {
  readonly look?: 'plain' | 'primary' | 'quiet';
  readonly icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  readonly label?: string;
}

export function Button({
  look = 'plain',
  icon: Icon,
  label,
  className = '',
  children,
  ...rest
}: Props): ReactNode {
  // An icon builds its shapes anew in every render, which is most of what a button costs.
  const icon = useMemo(() => Icon && <Icon aria-hidden size={20} strokeWidth={2.25} />, [Icon]);
  return (
    <button
      type="button"
      className={`${styles.button} ${label ? styles.iconOnly : ''} ${className}`}
      data-look={look}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon}
      {children}
    </button>
  );
}
