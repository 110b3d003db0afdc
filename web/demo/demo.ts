// The demo page. It uses the element as any page could, through its public contract.
import type { LogoDissolve } from '../index.ts';
import { byId } from './dom.ts';
import { explain } from './explaining.ts';
import { setUpFilm } from './film-dialog.ts';
import { openHistory } from './keeping.ts';
import { setUpOwnLogo } from './own-logo.ts';
import { setUpPanel } from './panel.ts';
import { Stage } from './stage.ts';
import { setUpTakeHome } from './take-home.ts';

await customElements.whenDefined('logo-dissolve');
const steps = openHistory();
const stage = new Stage(byId<LogoDissolve>('logo'), steps);

explain(stage, steps);
setUpOwnLogo(stage, steps);
setUpPanel(stage, steps);
setUpTakeHome(stage, steps);
setUpFilm(stage, steps);
