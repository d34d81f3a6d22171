import { Component, type ReactNode } from 'react';
import { Button } from './Button';

interface Props {
  /** What is inside, for the message: "The map". Without one, a failure shows nothing. */
  readonly name?: string;
  readonly children: ReactNode;
}

/** Keeps the failure of one part from taking the game down. */
export class Boundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    const { name, children } = this.props;
    if (!this.state.hasFailed) return children;
    return (
      name && (
        <div role="alert" className="buttons">
          <p>{name} could not be shown. Your game is safe.</p>
          <Button onClick={() => location.reload()}>Reload</Button>
        </div>
      )
    );
  }
}
