import { capitalised } from '@gridwise/core/frontend';
import { Component, type ReactNode } from 'react';
import { Icon } from './Icon.tsx';

export function Refusal({ title = "That can't be opened", reason }: { title?: string; reason: string }): ReactNode {
  return (
    <main className="refusal">
      <Icon name="warning" />
      <h1>{title}</h1>
      <p className="lines" role="alert">
        {capitalised(reason)}
      </p>
      <a className="button main" href="./">
        Back to the games
      </a>
    </main>
  );
}

/** Shows a fault in place of a blank page. React offers this to classes only. */
export class Boundary extends Component<{ children: ReactNode }, { reason: string | null }> {
  state = { reason: null };

  static getDerivedStateFromError(error: unknown): { reason: string } {
    return { reason: error instanceof Error ? error.message : String(error) };
  }

  render(): ReactNode {
    const { reason } = this.state;
    return reason === null ? this.props.children : <Refusal title="Something went wrong" reason={reason} />;
  }
}
