// Decides when the game takes a turn of its loop: with each refresh while something moves, by a
// slow timer while nothing does, at once for input, and never while the tab is hidden.

/** As News in src/platform/web/page.h. */
export const News = Object.freeze({
    HIDDEN: 1, RESIZED: 2, FULLSCREEN: 3, WINDOWED: 4, GPU_LOST: 5, GPU_BACK: 6, DROP: 7, TEXT: 8, WARNING: 9,
});

/** As FrameCue in dino/window.h. */
const Frame = Object.freeze({ IF_DUE: 0, NOW: 1, LATER: 2 });

/** Longer than any sound, or any fade. */
const QUIET_AFTER_MS = 5000;

export class Turns {
    /** @type {{kind: number, text: string}[]} */
    news = [];
    /** @type {((cue: number) => number) | undefined} */
    #turn;
    #sound;
    #fail;
    #timer = 0;
    #refresh = 0;
    #inTurn = false;
    #woken = false;
    #livelyMs = 0;

    /** @param {import("./sound.js").Sound} sound @param {(cause: unknown) => void} fail */
    constructor(sound, fail) {
        this.#sound = sound;
        this.#fail = fail;
        document.addEventListener("visibilitychange", () => {
            if (document.hidden) this.#hide();
            else this.wake();
        });
        addEventListener("pagehide", () => this.#hide());
    }

    get started() {
        return this.#turn !== undefined;
    }

    /** @param {(cue: number) => number} turn gives the milliseconds until the next, or 0 */
    start(turn) {
        this.#turn = turn;
        this.#awaitRefresh();
    }

    /** The turn is still inside the player's event, where a browser allows copying and fullscreen. */
    wake() {
        this.#livelyMs = performance.now();
        if (this.#inTurn || this.#woken) return;
        this.#woken = true;
        queueMicrotask(() => {
            this.#woken = false;
            this.#take(Frame.LATER);
        });
    }

    /** @param {number} kind one of News */
    tell(kind, text = "") {
        this.news.push({ kind, text });
        this.wake();
    }

    /** A canvas is blank once its size has changed, so this cannot wait for the next refresh. */
    resized() {
        this.news.push({ kind: News.RESIZED, text: "" });
        this.#take(Frame.NOW);
    }

    #hide() {
        this.news.push({ kind: News.HIDDEN, text: "" });
        this.#take(Frame.LATER);
    }

    #awaitRefresh() {
        if (this.#refresh) return;
        this.#refresh = requestAnimationFrame(() => {
            this.#refresh = 0;
            this.#take(Frame.NOW);
        });
    }

    /** @param {number} cue */
    #take(cue) {
        if (!this.#turn || this.#inTurn) return;
        clearTimeout(this.#timer);
        this.#inTurn = true;
        let restMs;
        try {
            restMs = this.#turn(cue);
        } catch (error) {
            // It stays in this turn for good: a game in an unknown state must save nothing more.
            this.#sound.setAwake(false);
            return this.#fail(error);
        }
        this.#inTurn = false;

        if (restMs === 0) this.#livelyMs = performance.now();
        this.#sound.setAwake(!document.hidden && performance.now() - this.#livelyMs < QUIET_AFTER_MS);
        if (document.hidden) return;
        if (restMs === 0 || cue === Frame.LATER) this.#awaitRefresh();
        else this.#timer = setTimeout(() => this.#take(Frame.IF_DUE), restMs);
    }
}
