// What Python calls in the page. No rule lives here: only painting, input and the phone's abilities.

import * as device from "./page/device.js";
import { readCommand } from "./page/input.js";
import "./page/keys.js";
import { takeLink } from "./page/links.js";
import { paint, idleWorkSoon } from "./page/paint.js";
import { showSavedView, tellThePlayers } from "./page/second-window.js";

window.sawbonesPage = {
  ...device,
  idleWorkSoon,
  paint,
  readCommand,
  showSavedView,
  takeLink,
  tellThePlayers,
};
