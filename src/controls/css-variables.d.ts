import type {} from 'react';

declare module 'react' {
  interface CSSProperties {
    [variable: `--${string}`]: string;
  }
}
