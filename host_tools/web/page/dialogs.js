// The page's own messages and questions. All of them are set as text, never as markup.

export const $ = (selector) => document.querySelector(selector);
export const button = (textContent, onclick) => Object.assign(document.createElement("button"), { textContent, onclick });

const DOUBLE_MS = 500;
const DOUBLE_PIXELS = 30;

/** Hide the table behind a message, and perhaps a button. With no words, show it again. */
export function cover(words, label, action) {
  const choice = $("#cover button");
  $("#cover").hidden = !words;
  $("#cover p").textContent = words;
  $("#cover progress").hidden = true;
  Object.assign(choice, { hidden: !label, textContent: label, onclick: action });
  if (label && !$("dialog[open]")) choice.focus();
}

const warnings = new Map(); // the words on each topic, and whether the player has closed them

/** Put words on a topic in the banner, perhaps for only so long. With no words, take them down. */
export function warn(topic, words, ms) {
  if (!ms && (warnings.get(topic)?.words ?? "") === words) return;
  const warning = { words, closed: false };
  warnings.set(topic, warning);
  if (ms) setTimeout(() => closeWarnings([warning]), ms);
  closeWarnings([]);
}

function closeWarnings(some) {
  for (const warning of some) warning.closed = true;
  const lines = [...warnings.values()].filter(({ words, closed }) => words && !closed);
  $("#warning").textContent = lines.map(({ words }) => words).join("\n");
  $("#banner").hidden = !lines.length;
}

/** Whether the player agrees to something that ends, replaces or adds to what they have. */
export function confirmed(words, label, refusal = "Keep my game") {
  const dialog = $("#question");
  dialog.onclose?.(); // a question that is still open counts as refused
  $("#question-words").textContent = words;
  $("#question [value=yes]").textContent = label;
  $("#question [value='']").textContent = refusal;
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

/** The second half of a double click never lands on what the first half opened or uncovered. */
function guardDoubleClicks() {
  let first = null;
  const isSecond = (event) =>
    first && event.target !== first.target && event.timeStamp - first.timeStamp < DOUBLE_MS &&
    Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_PIXELS;
  for (const type of ["pointerdown", "click"]) {
    addEventListener(type, (event) => {
      if (isSecond(event)) {
        event.preventDefault();
        event.stopPropagation();
      } else if (type === "click" && event.detail && event.target.matches(":is(dialog, nav, #banner, #cover) button")) {
        first = event;
      }
    }, true);
  }
}

guardDoubleClicks();
$("#banner button").addEventListener("click", () => (closeWarnings(warnings.values()), $("canvas").focus()));
for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.addEventListener("click", () => document.getElementById(opener.dataset.opens).showModal());
}
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", () => $("dialog[open]") || $($("#cover").hidden ? "canvas" : "#cover button").focus());
}
