// The dialog “Packs”, packs that are dropped on the page, and links that carry one.

import { $, button, confirmed, warn } from "./dialogs.js";
import { bytesOf, download, textOf } from "./files.js";

const LINK_BYTES = 1400; // so that a link stays under the 2,000 characters that most places carry
const BANNER_MS = 10_000;

const say = (words) => ($("#pack-outcome").textContent = words);
const described = ({ name, deals, rules }) => `“${name}”: ${deals} deal${deals === 1 ? "" : "s"}. ${rules}`;

/** Returns what came of it, in words. */
async function attempt(action) {
  try {
    return await action();
  } catch (error) {
    return `Nothing was changed: ${error.message}.`;
  }
}

function replaces(shelf, pack) {
  const old = shelf.read(pack.file);
  return old && textOf(old) !== textOf(pack.bytes);
}

async function add({ shelf }, file) {
  const pack = await shelf.check(file, (percent) => say(`Checking ${file.name}: ${percent}%`));
  const question = `The shelf has another pack named “${pack.name}”. This one would replace it.`;
  if (replaces(shelf, pack) && !(await confirmed(question, "Replace it", "Keep mine"))) return "";
  shelf.put(pack);
  return `Added ${described(pack)}.`;
}

async function play({ runner }, { name, key }) {
  if (!runner.playing) throw new Error("the game is open in another tab");
  const question = `Playing “${name}” ends the game that you are playing.`;
  if (runner.game.would_give_up(key) && !(await confirmed(question, "Play the pack"))) return "";
  if (runner.playing) runner.game.play_pack(key);
  $("#packs").close();
  runner.turn();
  return "";
}

function share({ shelf }, { name, file }) {
  const bytes = shelf.read(file);
  if (bytes.length > LINK_BYTES) return `“${name}” is too large for a link, which holds some 200 to 400 deals. Send its file.`;
  const text = textOf(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  Object.assign($("#pack-link"), { hidden: false, value: `${location.origin}${location.pathname}#pack=${text}` });
  $("#pack-link").focus();
  $("#pack-link").select();
  return `Whoever opens this link is offered “${name}”.`;
}

function save({ shelf }, { name, file }) {
  return download(`${name.replace(/[^\p{L}\p{N} _-]+/gu, "_")}.pack`, shelf.read(file));
}

async function remove({ shelf }, { name, file }) {
  const question = `Take “${name}” off the shelf? Your place and wins in it are kept.`;
  if (!(await confirmed(question, "Remove it", "Keep it"))) return "";
  shelf.remove(file);
  return `Removed “${name}”.`;
}

async function report(site, actions) {
  $("#pack-link").hidden = true;
  const outcomes = [];
  for (const action of actions) outcomes.push(await attempt(action));
  say(outcomes.filter(Boolean).join("\n"));
  show(site);
}

function show(site) {
  const rows = site.runner.game.packs(site.runner.playing).map((pack) => {
    const part = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
    const offers = pack.key ? { Play: play, Link: share, Download: save, Remove: remove } : { Remove: remove };
    const row = document.createElement("li");
    row.append(part("bdi", pack.name), part("p", pack.about));
    for (const [label, action] of Object.entries(offers)) {
      row.append(button(label, () => report(site, [() => action(site, pack)])), " ");
    }
    return row;
  });
  $("#shelf").replaceChildren(...rows);
}

/** `started` resolves once the game has loaded. What is asked for before then waits for it. */
export function offerPacks(started) {
  async function addAll(files) {
    if (!$("#packs").open) $("#packs").showModal();
    say("One moment…");
    const site = await started.catch(() => void say("Nothing was changed: the game could not be loaded."));
    if (site) await report(site, files.map((file) => () => add(site, file)));
  }

  $("[data-opens=packs]").addEventListener("click", () => started.then((site) => report(site, []), () => {}));
  $("#add-pack").addEventListener("click", () => $("#pack-files").click());
  $("#pack-link").addEventListener("click", () => $("#pack-link").select());
  $("#pack-files").addEventListener("change", async ({ target }) => {
    await addAll([...target.files]);
    target.value = "";
  });
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...event.dataTransfer.files];
    if (!files.length) return;
    event.preventDefault();
    addAll(files);
  });
}

function fileOfLink(text) {
  try {
    return new File([bytesOf(text.replaceAll("-", "+").replaceAll("_", "/"))], "its pack");
  } catch {
    throw new Error("its pack is truncated or damaged");
  }
}

export async function followPackLink(site) {
  const [, text] = /[?#&]pack=([\w-]*)/i.exec(location.search + location.hash) ?? [];
  if (text === undefined) return;
  history.replaceState(null, "", location.pathname); // so that a reload does not ask again
  try {
    const pack = await site.shelf.check(fileOfLink(text), () => {});
    const other = replaces(site.shelf, pack) ? " It would replace yours of that name." : "";
    if (!(await confirmed(`This link gives you the pack ${described(pack)}.${other}`, "Add the pack", "No thanks"))) return;
    site.shelf.put(pack);
    if (!$("#packs").open) $("#packs").showModal();
    await report(site, [() => `Added “${pack.name}”.`]);
  } catch (error) {
    warn("link", `The link could not be opened: ${error.message}.`, BANNER_MS);
  }
}
