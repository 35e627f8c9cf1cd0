// Connects the page's inputs, buttons and keys to the viewer.
import { byId, element, fill } from "./dom.js";
import { drawFelt } from "./felt.js";
import { drawControls, drawPlay, drawRecord, drawSolution } from "./panels.js";
import { solvers } from "./pool.js";
import { Viewer, reader } from "./viewer.js";

/** The page keeps every board in memory; the command line streams. */
const MAX_MEGABYTES = 8;
const MAX_BYTES = MAX_MEGABYTES << 20;
const CARDS_A_TRICK = 4;
const NOTICE_MILLIS = 4000;
const BUTTON_KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "first",
  End: "last",
  b: "best",
  u: "undo",
  r: "recorded",
  t: "turn",
  p: "previous",
  n: "next",
  o: "new",
};

const viewer = new Viewer(draw, fail);
let source = null;
let download = null;
let noticeTimer = 0;

function draw() {
  const focused = document.activeElement?.dataset.key;
  byId("welcome").hidden = true;
  byId("study").hidden = byId("toolbar").hidden = false;
  byId("boards").selectedIndex = viewer.index;
  byId("previous").disabled = viewer.index === 0;
  byId("next").disabled = viewer.index === byId("boards").length - 1;
  for (const part of [drawRecord, drawFelt, drawSolution, drawPlay, drawControls]) {
    part(viewer);
  }
  if (focused) {
    const key = focused.startsWith("card ") ? `card ${viewer.at}` : focused;
    const target =
      document.querySelector(`[data-key="${key}"]`) ?? document.querySelector("#felt button");
    target?.focus({ preventScroll: true });
  }
}

function notify(text, isError = false) {
  clearTimeout(noticeTimer);
  byId("notice").textContent = text;
  byId("notice").className = isError ? "error" : "";
  if (text && !isError) {
    noticeTimer = setTimeout(() => notify(""), NOTICE_MILLIS);
  }
}

function fail(failure) {
  notify(failure.message, true);
}

function requireSmall(size) {
  if (size > MAX_BYTES) {
    throw new Error(`That is over ${MAX_MEGABYTES} MB. Open it in the Kibitz workbench instead.`);
  }
}

async function open(text, bytes = new Int8Array(0), name = "deals") {
  requireSmall(text.length);
  const labels = await reader.call("open", [text]);
  download?.abort();
  source = { text, bytes, name };
  notify("");
  fill(
    byId("boards"),
    labels.map((label) => element("option", {}, label)),
  );
  byId("boards").parentElement.hidden = labels.length === 1;
  viewer.show(0);
}

/** Opens what the user gave, after which a link in the address would mislead. */
function openGiven(text, bytes = undefined, name = undefined) {
  return open(text, bytes, name).then(() => history.replaceState(null, "", location.pathname));
}

async function openFile(file) {
  requireSmall(file.size);
  const bytes = new Int8Array(await file.arrayBuffer());
  const text = new TextDecoder(await reader.call("charset", [bytes])).decode(bytes);
  await openGiven(text, bytes, file.name.replace(/\.[^.]*$/, ""));
}

function openAddress() {
  const fields = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
  viewer.declarerSouth ||= fields.has("declarerSouth");
  document.body.classList.toggle("embedded", fields.has("embed"));
  const text = ["hand", "lin", "pbn", "url", "board"].map((name) => fields.get(name)).find(Boolean);
  if (text) {
    open(text).catch(fail);
  }
}

function welcome() {
  viewer.rest();
  download?.abort();
  byId("study").hidden = byId("toolbar").hidden = true;
  byId("welcome").hidden = false;
  byId("text").select();
}

/** The deal goes after the #, which a browser sends to no server. */
async function share() {
  const fields = new URLSearchParams({ hand: viewer.board.pbn });
  history.replaceState(null, "", `${location.pathname}#${fields}`);
  try {
    await navigator.clipboard.writeText(location.href);
    notify("A link to this board is copied.");
  } catch {
    notify("The address bar now holds a link to this board.");
  }
}

async function downloadAnnotated() {
  const button = byId("download");
  const label = button.textContent;
  const { text, bytes, name } = source;
  download = new AbortController();
  const { signal } = download;
  const onProgress = (part) => {
    if (!signal.aborted) {
      button.textContent = `Stop (${Math.floor(100 * part)}%)`;
    }
  };
  try {
    onProgress(0);
    const pbn = await solvers.call("annotate", [text, bytes], { signal, onProgress });
    const href = URL.createObjectURL(new Blob([pbn], { type: "application/x-pbn" }));
    element("a", { href, download: `${name}-annotated.pbn` }).click();
    setTimeout(() => URL.revokeObjectURL(href), NOTICE_MILLIS);
  } catch (failure) {
    if (!signal.aborted) {
      fail(failure);
    }
  } finally {
    download = null;
    button.textContent = label;
  }
}

function onKey(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (modified || byId("study").hidden || (step && event.target === byId("boards"))) {
    return;
  }
  if (step && event.shiftKey) {
    const trick = viewer.at / CARDS_A_TRICK;
    viewer.goTo(CARDS_A_TRICK * ((step > 0 ? Math.floor(trick) : Math.ceil(trick)) + step));
    event.preventDefault();
  } else if (event.key === "m") {
    viewer.nextMistake();
  } else if (event.key in BUTTON_KEYS) {
    byId(BUTTON_KEYS[event.key]).click();
    event.preventDefault();
  }
}

/** Takes a drop or a paste anywhere on the page. */
function receive(event, transfer) {
  event.preventDefault();
  const [file] = transfer.files;
  if (file) {
    openFile(file).catch(fail);
  } else {
    byId("text").value = transfer.getData("text/plain");
    openGiven(byId("text").value).catch(fail);
  }
}

const actions = {
  open: () => openGiven(byId("text").value).catch(fail),
  choose: () => byId("file").click(),
  example: async () => openGiven(await (await fetch("example.pbn")).text()).catch(fail),
  notice: () => notify(""),
  new: welcome,
  share,
  download: () => (download ? download.abort() : downloadAnnotated()),
  previous: () => viewer.show(Math.max(0, viewer.index - 1)),
  next: () => viewer.show(Math.min(viewer.index + 1, byId("boards").length - 1)),
  first: () => viewer.goTo(0),
  back: () => viewer.goTo(viewer.at - 1),
  forward: () => viewer.goTo(viewer.at + 1),
  last: () => viewer.goTo(viewer.line.length),
  best: () => viewer.bestLine(),
  undo: () => viewer.undo(),
  recorded: () => viewer.undo(0),
  turn: () => {
    viewer.declarerSouth = !viewer.declarerSouth;
    draw();
  },
};

for (const [id, action] of Object.entries(actions)) {
  byId(id).addEventListener("click", () => action());
}
byId("boards").addEventListener("change", () => viewer.show(byId("boards").selectedIndex));
byId("file").addEventListener("change", () => {
  openFile(byId("file").files[0]).catch(fail);
  byId("file").value = "";
});
document.addEventListener("keydown", onKey);
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
document.addEventListener("paste", (event) => {
  const { value, selectionStart, selectionEnd } = byId("text");
  const amends = event.target === byId("text") && selectionEnd - selectionStart < value.length;
  if (!amends) {
    receive(event, event.clipboardData);
  }
});
window.addEventListener("hashchange", openAddress);

byId("unstarted").remove();
// Any request starts the reader, and shows at once if this browser cannot run it.
reader.call("charset", [new Int8Array(0)]).catch(fail);
openAddress();
