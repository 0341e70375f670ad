// SDL takes every key and every turn of the wheel from the browser. These never reach it.

/** Ctrl+C copies a challenge. Ctrl may also be bound to an action, and held with another. */
const PLAYED_WITH_CTRL = /^(KeyC|Space|Arrow)/;

/** There the browser's shortcuts begin with Command, so the game itself must answer Ctrl+V. */
const IS_MAC = /Mac/.test(navigator.userAgent);

/** @param {KeyboardEvent} event */
function isBrowsers({ code, ctrlKey, shiftKey, altKey, metaKey }) {
    if (/^(Control|Alt|Shift)/.test(code) || (altKey && code === "Enter")) return false;
    if (/^(F\d+$|Browser|Media|Audio)/.test(code)) return code !== "F1";
    if (IS_MAC && ctrlKey && code === "KeyV") return false;
    return metaKey || altKey || (ctrlKey && (shiftKey || !PLAYED_WITH_CTRL.test(code)));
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
