// A browser may delete what a site has stored. This asks it not to, and warns of Safari's rule.

import { warn } from "./dialogs.js";

const TOLD = "pyramid.told-of-safari";
const WORDS =
  "Safari deletes this game's save after a week without a visit. To keep it, export a backup from " +
  "“Your game”, add the game to your Home Screen, and import the backup there.";

// Every browser on an iPhone has Safari's rule. A site on the home screen is exempt.
const isApple = /iPhone|iPad/.test(navigator.userAgent) || navigator.vendor?.startsWith("Apple");
let atRisk = isApple && !navigator.standalone && !matchMedia("(display-mode: standalone)").matches;
let asked = false;

/** Call it whenever the save changes. */
export function guardProgress(game) {
  if (!asked && game.in_progress()) {
    asked = true; // Firefox asks the player, so not before there is something to lose
    navigator.storage?.persist?.().catch(console.warn);
  }
  if (atRisk && game.has_won()) {
    atRisk = false;
    try {
      if (!localStorage.getItem(TOLD)) warn("safari", WORDS);
      localStorage.setItem(TOLD, "1");
    } catch {
      // A banner already says that nothing is being saved.
    }
  }
}
