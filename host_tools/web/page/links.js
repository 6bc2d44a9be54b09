// Opens the game that the address names. browser/links.py says what a link means.

import { confirmed, warn } from "./dialogs.js";

const KINDS = ["deal", "deck", "level", "daily"];
const LONGEST_VALUE = 64;
const BANNER_MS = 10_000;

/** Social sites add a query of their own, before or after a fragment, so both are read as one. */
function takeFromAddress() {
  const pairs = new URLSearchParams((location.search + location.hash).replace(/[?#]/g, "&"));
  const asked = new Map([...pairs].map(([name, value]) => [name.toLowerCase(), value.trim().slice(0, LONGEST_VALUE)]));
  if (!KINDS.some((kind) => asked.has(kind))) return null;
  history.replaceState(null, "", location.pathname); // so that a reload resumes
  return JSON.stringify(Object.fromEntries([...asked].filter(([name]) => [...KINDS, "passes", "rules"].includes(name))));
}

export async function followLink(runner) {
  const { game } = runner;
  const asked = takeFromAddress();
  if (!asked) return;
  const { fault, name, playing } = game.check_link(asked);
  warn("link", fault && `The link could not be opened. ${fault}`, BANNER_MS);
  if (fault) return;
  if (game.in_progress()) {
    const words = `This link opens ${name}. That ends the game that you are playing.`;
    if (playing || !(await confirmed(words, `Play ${name}`)) || !runner.playing) return;
  }
  game.open_link(asked);
  runner.turn();
}
