// The demo page. It uses the element as any page could, through its public contract.
import type { LogoDissolve } from '../index.ts';
import { byId } from './dom.ts';
import { setUpFilm } from './film-dialog.ts';
import { keep, openingSteps } from './keeping.ts';
import { notify } from './notices.ts';
import { setUpOwnLogo } from './own-logo.ts';
import { setUpPanel } from './panel.ts';
import { setUpStage } from './stage.ts';
import { setUpTakeHome } from './take-home.ts';
import { History } from './work.ts';

await customElements.whenDefined('logo-dissolve');
const logo = byId<LogoDissolve>('logo');
const steps = new History(openingSteps());

notify('hint', 'Hover or touch the logo. Drop a file to try your own.');
keep(steps);
setUpStage(logo, steps);
setUpOwnLogo(logo, steps);
setUpPanel(logo, steps);
setUpTakeHome(logo, steps);
setUpFilm(logo, steps);
