import { t } from '@lingui/core/macro';
import { Component, type ReactNode } from 'react';
import { Button } from './Button';

interface Props {
  readonly children: ReactNode;
}

export const ReloadButton = (): ReactNode => <Button onClick={() => location.reload()}>{t`Reload`}</Button>;

/** Keeps the failure of one part from taking the game down. */
export class Boundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <div role="alert" className="buttons">
        <p>{t`This part could not be shown. Your game is safe.`}</p>
        <ReloadButton />
      </div>
    );
  }
}
