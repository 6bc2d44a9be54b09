// For a screen reader: the game's words, and an unseen button over each of its targets.

import { $ } from "./dialogs.js";

const say = (region, words) => region.textContent !== words && (region.textContent = words);

/** A sheet is read out as it opens, and after that only its lit row. */
let screenBefore = "";
export function announce(screen, { message, cursor, targets }) {
  if (screen === "table" || screen !== screenBefore || !cursor) say($("#message"), message);
  say($("#cursor"), cursor);
  screenBefore = screen;
  offer(targets);
}

/** The buttons are reused, so that the reader keeps its place among them. */
function offer(targets) {
  const list = $("#targets");
  const { width, height } = $("canvas");
  while (list.children.length > targets.length) list.lastChild.remove();
  targets.forEach(([name, left, top, right, bottom], index) => {
    const button = list.children[index] ?? list.appendChild(document.createElement("button"));
    const edges = [top / height, 1 - right / width, 1 - bottom / height, left / width];
    button.style.inset = edges.map((share) => `${100 * share}%`).join(" ");
    button.dataset.middle = `${(left + right) >> 1} ${(top + bottom) >> 1}`;
    button.tabIndex = -1;
    say(button, name);
  });
}
