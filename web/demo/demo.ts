// The demo page. It uses the element as any page could, through its public contract.
import type { LogoDissolve } from '../index.ts';
import { byId } from './dom.ts';
import { explain } from './explaining.ts';
import { setUpExports } from './exporting.ts';
import { openHistory } from './keeping.ts';
import { setUpOwnLogo } from './own-logo.ts';
import { setUpPanel } from './panel.ts';
import { Stage } from './stage.ts';
import { setUpVideo } from './video-dialog.ts';

await customElements.whenDefined('logo-dissolve');
const steps = openHistory();
const stage = new Stage(byId<LogoDissolve>('logo'), steps);

explain(stage, steps);
setUpOwnLogo(stage, steps);
setUpPanel(stage, steps);
setUpExports(stage, steps);
setUpVideo(stage, steps);
