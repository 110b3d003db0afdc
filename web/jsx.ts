// Types for <logo-dissolve> in JSX. `import 'logo-dissolve/jsx'` in a .d.ts file adds them to React's.
import type {} from 'react';
import type { LogoDissolve, LogoDissolveAttributes, LogoDissolveEventMap } from './index.ts';

/** React passes `onload` to a custom element as a listener, but keeps `onLoad` for its own pictures. */
type Listeners = {
  [Name in keyof LogoDissolveEventMap as `on${Name}`]?: (event: LogoDissolveEventMap[Name]) => void;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'logo-dissolve': React.DetailedHTMLProps<React.HTMLAttributes<LogoDissolve>, LogoDissolve> &
        LogoDissolveAttributes &
        Listeners;
    }
  }
}
