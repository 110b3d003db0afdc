// Types for <logo-dissolve> in JSX. `import 'logo-dissolve/jsx'` in a .d.ts file adds them to React's.
import type {} from 'react';
import type { LogoDissolve, LogoDissolveAttributes } from './index.ts';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'logo-dissolve': React.DetailedHTMLProps<React.HTMLAttributes<LogoDissolve>, LogoDissolve> &
        LogoDissolveAttributes;
    }
  }
}
