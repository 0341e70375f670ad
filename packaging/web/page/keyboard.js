// What SDL gets wrong about a browser's keyboard: it takes the browser's shortcuts too, and it
// labels every key as on a US keyboard.
import { News } from "./turns.js";

/** The keys that print something, by their place, with the game's number for each. */
const PRINTING_KEYS = new Map([
    ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter, at) => ({ code: `Key${letter}`, key: 4 + at })),
    ...[..."1234567890"].map((digit, at) => ({ code: `Digit${digit}`, key: 30 + at })),
    ...["Minus", "Equal", "BracketLeft", "BracketRight", "Backslash"].map((code, at) => ({ code, key: 45 + at })),
    ...["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash"].map((code, at) => ({ code, key: 51 + at })),
    { code: "IntlBackslash", key: 100 },
].map(({ code, key }) => [code, key]));

/** There the browser's shortcuts begin with Command, so the game itself must answer Ctrl+V. */
const IS_MAC = /Mac/.test(navigator.userAgent);

/** A shortcut goes by its letter, or by its place on a keyboard of another script. @param {KeyboardEvent} event */
function letterOf({ key, code }) {
    return /^[!-~]$/.test(key) ? key.toUpperCase() : code.replace("Key", "");
}

/** @param {KeyboardEvent} event */
function isBrowsers(event) {
    const { code, ctrlKey, shiftKey, altKey, metaKey } = event;
    if (/^(Control|Alt|Shift)/.test(code) || (altKey && code === "Enter")) return false;
    if (/^(F\d+$|Browser|Media|Audio)/.test(code)) return code !== "F1";
    if (IS_MAC && ctrlKey && letterOf(event) === "V") return false;
    // Ctrl+C copies a challenge. Ctrl may also be bound to an action, and held with another.
    const isPlayedWithCtrl = letterOf(event) === "C" || /^(Space|Arrow)/.test(code);
    return metaKey || altKey || (ctrlKey && (shiftKey || !isPlayedWithCtrl));
}

/** Call it before SDL starts to listen. @param {HTMLCanvasElement} canvas */
export function leaveShortcutsToBrowser(canvas) {
    addEventListener("keydown", (event) => {
        if (isBrowsers(event)) event.stopImmediatePropagation();
    }, true);
    addEventListener("wheel", (event) => {
        if (event.ctrlKey) event.stopImmediatePropagation();
    }, true);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // SDL also keeps a click from giving the keys to a frame within another page.
    canvas.addEventListener("pointerdown", () => window.focus());
}

/**
 * Chromium tells the whole layout. In any browser a press tells its own key, also once the layout has changed.
 * @param {import("./turns.js").Turns} turns
 */
export function reportKeyLabels(turns) {
    const told = new Map();
    const tell = (/** @type {string} */ printed, /** @type {string} */ code) => {
        const label = printed === "ß" ? printed : printed.toUpperCase();
        if (!PRINTING_KEYS.has(code) || printed.length !== 1 || told.get(code) === label) return;
        told.set(code, label);
        turns.tell(News.KEY_LABEL, `${PRINTING_KEYS.get(code)} ${label}`);
    };
    navigator.keyboard?.getLayoutMap().then((layout) => layout.forEach(tell), () => {});
    addEventListener("keydown", (event) => {
        if (!event.shiftKey && !event.altKey && !event.getModifierState("AltGraph")) tell(event.key, event.code);
    }, true);
}
