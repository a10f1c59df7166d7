// The page knows no rule. It shows the frames that it is sent, and reports what is tapped.

const DOUBLE_TAP_MS = 400;
const HOVER_MS = 110;
const PATIENCE_MS = 10000;
const LONGEST_RETRY_MS = 3000;
const CLOSED_FOR_GOOD = 1000;
const OPEN_ELSEWHERE = 4000;

const one = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));
const all = (/** @type {string} */ selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
const page = one("#page");
const sheet = /** @type {HTMLDialogElement} */ (one("#sheet"));

/** @type {WebSocket | undefined} */
let socket;
/** @type {AudioContext | undefined} */
let audio;
/** @type {string[]} */
let lines = [];
let frame = "";
let calling = false;
let unanswered = 0;
let retries = 0;
let closed = false;
let byKeys = false;
let refocus = false;
let byFinger = false;
let lastTap = { time: -DOUBLE_TAP_MS, x: 0, y: 0, frame: "" };
const timers = { retry: 0, patience: 0, hover: 0 };

// The connection

function connect() {
  clearTimeout(timers.retry);
  if (closed) return;
  const old = socket;
  const own = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}?page`);
  socket = own;
  old?.close();
  own.addEventListener("message", (event) => own === socket && receive(JSON.parse(event.data)));
  own.addEventListener("close", (event) => own === socket && lost(event));
  awaitAnswers(0);
  page.ariaBusy = "true";
  // A connection that died in a phone's sleep may never say so.
  timers.patience = setTimeout(connect, PATIENCE_MS);
}

/** @param {CloseEvent} event */
async function lost(event) {
  awaitAnswers(0);
  closed = event.code === CLOSED_FOR_GOOD || event.code === OPEN_ELSEWHERE;
  const why = event.code === CLOSED_FOR_GOOD ? "closed" : closed ? "elsewhere" : "lost";
  document.body.dataset.line = why;
  if (closed) return;
  timers.retry = setTimeout(connect, Math.min(LONGEST_RETRY_MS, 250 * 2 ** retries++));
  const reply = await fetch(location.pathname, { method: "HEAD" }).catch(() => undefined);
  if (reply?.status === 403) location.reload();
}

/** @param {number} count */
function awaitAnswers(count) {
  unanswered = count;
  page.ariaBusy = String(count > 0);
  clearTimeout(timers.patience);
  if (count) timers.patience = setTimeout(connect, PATIENCE_MS);
}

/** A tap is never sent again: if it is lost, the next frame shows as much. */
function send(/** @type {string} */ action, at = "", text = "", stamp = frame) {
  if (socket?.readyState === WebSocket.CONNECTING && document.body.dataset.line === "open") {
    // Nothing shows that the line is being renewed, so the tap must not be lost.
    socket.addEventListener("open", () => send(action, at, text, stamp));
  }
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify({ do: action, at, text, frame: stamp }));
  awaitAnswers(unanswered + 1);
}

/**
 * @typedef {{title: string, frame: string, calling: boolean, lines: (string | number[])[]}} Frame
 * @param {Frame | {answered: true, sheet?: string}} message
 */
function receive(message) {
  if ("answered" in message) {
    awaitAnswers(Math.max(0, unanswered - 1));
    if (message.sheet) lay(message.sheet);
    if (refocus && !unanswered) focusFirst();
    return;
  }
  retries = 0;
  if (!unanswered) awaitAnswers(0);
  document.body.dataset.line = "open";
  lines = message.lines.flatMap((part) => (Array.isArray(part) ? lines.slice(...part) : part));
  const template = document.createElement("template");
  template.innerHTML = lines.join("\n");
  const [hadHint, hadEnding] = [one(".hinted"), one(".ending")];
  morph(page, template.content);
  if (!hadHint) one(".thing:has(.hinted)")?.scrollIntoView({ block: "nearest" });
  document.title = (message.calling ? "● " : "") + message.title;
  if (message.calling && !calling && frame) chime();
  const isNew = message.frame !== frame;
  ({ frame, calling } = message);
  showSettings();
  for (const list of all("[data-tail]")) list.scrollTop = list.scrollHeight;
  if (isNew) {
    // Where they do not all fit, the first with something to choose stays in sight.
    const zones = all(".curtain, .battle, [data-zone]:has(.offered)");
    const [first] = zones.filter((zone) => zone.querySelector(".offered"));
    for (const zone of [zones.at(-1), zones[0], first]) zone?.scrollIntoView({ block: "nearest" });
    if (byKeys) focusFirst();
  }
  if (!hadEnding) one(".ending")?.scrollIntoView();
}

// Drawing

/** Changes only what differs, so that focus, scrolling, typing and animations carry on.
 * @param {Node} old
 * @param {Node} wanted */
function morph(old, wanted) {
  const [before, after] = [[...old.childNodes], [...wanted.childNodes]];
  const ids = new Set(after.map(idOf));
  const kept = new Set();
  let at = 0;
  for (const node of after) {
    // A node with an id may be further on; any other pairs only with the next in line.
    while (at < before.length && idOf(before[at]) && !ids.has(idOf(before[at]))) at++;
    const found = idOf(node) ? before.findIndex((each) => idOf(each) === idOf(node)) : at;
    const twin = found >= at ? before[found] : undefined;
    if (twin?.nodeName === node.nodeName && idOf(twin) === idOf(node)) {
      at = found + 1;
      kept.add(twin);
      if (!twin.isEqualNode(node)) update(twin, node);
    } else {
      old.insertBefore(node, before[at] ?? null);
    }
  }
  for (const node of before) if (!kept.has(node)) node.remove();
}

const idOf = (/** @type {Node} */ node) => (node instanceof Element ? node.id : "");

/** @param {Node} old
 * @param {Node} wanted */
function update(old, wanted) {
  if (!(old instanceof Element && wanted instanceof Element)) {
    old.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const value = isField(wanted) ? wanted.value : "";
  morph(old, wanted);
  if (isField(old) && old.dataset.change && old !== document.activeElement) old.value = value;
}

/** @param {unknown} node */
const isField = (node) => node instanceof HTMLInputElement || node instanceof HTMLSelectElement;

/** @param {string} html */
function lay(html) {
  one("#sheet-body").innerHTML = html;
  open(sheet);
  sheet.scrollTop = 0;
  one("#sheet [data-end]")?.scrollIntoView();
}

/** @param {HTMLElement} dialog */
function open(dialog) {
  closeDialogs();
  /** @type {HTMLDialogElement} */ (dialog).showModal();
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

function focusFirst() {
  refocus = false;
  if (one("dialog[open]") || isField(document.activeElement)) return;
  const weighed = one(".pointed > [data-do=press]:not([data-counts])");
  (weighed ?? one("[data-first]") ?? choices()[0])?.focus();
}

const choices = () => all("[data-do=press], [data-choice]");

// Settings, which stay in this browser

/** @type {Record<string, string>} */
const settings = { theme: "auto", sound: "off", name: "" };

/** A browser may refuse all storage. */
function keepSettings(/** @type {Record<string, string>} */ changes) {
  try {
    Object.assign(settings, JSON.parse(localStorage.getItem("aom") ?? "{}"), changes);
    localStorage.setItem("aom", JSON.stringify(settings));
  } catch {
    Object.assign(settings, changes);
  }
  showSettings();
}

function showSettings() {
  document.documentElement.dataset.theme = settings.theme;
  for (const field of all("[data-setting]")) {
    const shown = isField(field) && field !== document.activeElement;
    if (shown) field.value = settings[field.dataset.setting ?? ""];
  }
}

function chime() {
  if (settings.sound !== "on") return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [beat, pitch] of [660, 880].entries()) {
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    const start = audio.currentTime + beat * 0.14;
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

// Taps and keys

/** @param {Event} event
 * @param {string} selector */
const within = (event, selector) =>
  event.target instanceof Element
    ? /** @type {HTMLElement | null} */ (event.target.closest(selector))
    : null;

/** The second half of a double tap belongs to the frame of the first, whatever is shown by now.
 * @param {MouseEvent} event */
function stampOf(event) {
  if (!event.detail) return frame;
  const near = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < 24;
  const again = near && event.timeStamp - lastTap.time < DOUBLE_TAP_MS;
  const stamp = again ? lastTap.frame : frame;
  lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY, frame: stamp };
  return stamp;
}

/** @param {HTMLElement | null} button */
function point(button) {
  if (button?.matches(".offered:not(.pointed) > [data-do=press]")) send("point", button.dataset.at);
}

addEventListener("pointerdown", (event) => {
  byKeys = false;
  byFinger = event.pointerType !== "mouse";
  if (settings.sound === "on") audio ??= new AudioContext();
});

addEventListener("click", (event) => {
  if (event.target instanceof HTMLDialogElement) closeDialogs();
  const button = within(event, "button");
  const stamp = stampOf(event);
  if (!button || stamp !== frame) return;
  const { do: action, at, text, look, open: dialog, show, copy } = button.dataset;
  clearTimeout(timers.hover);
  if ("close" in button.dataset) closeDialogs();
  if (look) send("look", look);
  if (dialog) open(one(`#${dialog}`));
  if (show) one(`#${show}`)?.scrollIntoView({ block: "nearest" });
  if (copy) void navigator.clipboard?.writeText(copy);
  const touched = byFinger && event.detail && button.matches(".offered > [data-do=press]");
  if (action) send(touched ? "touch" : action, at, text, stamp);
});

addEventListener("pointermove", (event) => {
  clearTimeout(timers.hover);
  if (event.pointerType !== "mouse") return;
  timers.hover = setTimeout(point, HOVER_MS, within(event, "button"));
});

addEventListener("focusin", (event) => byKeys && point(within(event, "button")));

addEventListener("change", ({ target: field }) => {
  if (!isField(field)) return;
  const { change, at, setting } = field.dataset;
  if (change) send(change, at, field.value);
  if (setting) keepSettings({ [setting]: field.value });
  if (setting === "sound") chime();
});

addEventListener("input", ({ target: field }) => {
  if (!(isField(field) && "search" in field.dataset)) return;
  const wanted = field.value.trim().toLowerCase();
  for (const entry of all("#sheet .entry")) {
    entry.hidden = !entry.textContent?.toLowerCase().includes(wanted);
  }
  for (const section of sheet.querySelectorAll("details")) {
    section.hidden = !section.querySelector(".entry:not([hidden])");
    section.open = wanted !== "";
  }
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  if (!field.value.trim() || document.body.dataset.line !== "open") return;
  send(form.dataset.send ?? "", "", field.value);
  if (field.dataset.setting) closeDialogs();
  else field.value = "";
});

addEventListener("keydown", (event) => {
  byKeys = true;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (isField(event.target) || one("dialog[open]")) return;
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const keyed = `[data-key="${CSS.escape(event.key)}"]`;
  const button = one(`.pointed ${keyed}`) ?? one(`${keyed}:not([data-if-pointed])`);
  if (event.repeat && !way && (button || event.key === "Enter" || event.key === " ")) {
    // A key that is held down must not answer one decision after another.
  } else if (button) {
    refocus = !("ifPointed" in button.dataset);
    button.click();
  } else if (way) {
    const buttons = choices();
    buttons.at((buttons.indexOf(focused) + way) % buttons.length)?.focus();
  } else if (event.key === "Enter" && !focused.matches("button, summary")) {
    one("[data-first]")?.click();
  } else {
    return;
  }
  event.preventDefault();
});

addEventListener("online", connect);
addEventListener("pageshow", connect);
addEventListener("pagehide", () => socket?.close(3000));
document.addEventListener("visibilitychange", () => document.hidden || connect());
keepSettings({});
