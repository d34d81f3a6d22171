import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import './button.css';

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
  return (
    <button
      type="button"
      className={`button ${look} ${label ? 'icon-only' : ''} ${className}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      {Icon && <Icon aria-hidden size={20} strokeWidth={2.25} />}
      {children}
    </button>
  );
}
