// Decides when the game takes a turn of its loop: with each refresh while something moves, by a
// slow timer while nothing does, at once for input, and never while the tab is hidden. Long
// work, such as making a clip, gets all the time between turns.

/** As News in src/platform/web/page.h. */
export const News = Object.freeze({
    HIDDEN: 1, RESIZED: 2, FULLSCREEN: 3, WINDOWED: 4, GPU_LOST: 5, GPU_BACK: 6, DROP: 7, TEXT: 8, WARNING: 9,
    KEY_LABEL: 10,
});

/** As FrameCue in dino/pacer.h. */
const Frame = Object.freeze({ IF_DUE: 0, NOW: 1, LATER: 2 });

/** Longer than any sound, or any fade. */
const QUIET_AFTER_MS = 5000;

export class Turns {
    /** @type {{kind: number, text: string}[]} */
    news = [];
    /** @type {{turn(cue: number): number, work(): boolean} | undefined} */
    #game;
    #sound;
    #fail;
    #timer = 0;
    #refresh = 0;
    #inGame = false;
    /** Unlike a timer, a message comes as soon as the browser has seen to input and drawing. */
    #moreWork = new MessageChannel();
    #working = false;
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
        this.#moreWork.port2.onmessage = () => this.#work();
    }

    get started() {
        return this.#game !== undefined;
    }

    /**
     * @param {(cue: number) => number} turn gives the milliseconds until the next, or 0
     * @param {() => boolean} work does a little, if there is any to do
     */
    start(turn, work) {
        this.#game = { turn, work };
    }

    /** The turn is still inside the player's event, where a browser allows copying and fullscreen. */
    wake() {
        this.#livelyMs = performance.now();
        if (this.#inGame || this.#woken) return;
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
        this.redraw();
    }

    redraw() {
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

    /** @template T @param {() => T} call @returns {T | undefined} */
    #enter(call) {
        if (this.#inGame) return undefined;
        this.#inGame = true;
        try {
            const result = call();
            this.#inGame = false;
            return result;
        } catch (error) {
            // It stays in the game for good: a game in an unknown state must save nothing more.
            this.#sound.setAwake(false);
            this.#fail(error);
            return undefined;
        }
    }

    /** @param {number} cue */
    #take(cue) {
        const restMs = this.#enter(() => this.#game?.turn(cue));
        if (restMs === undefined) return;
        clearTimeout(this.#timer);
        if (restMs === 0) this.#livelyMs = performance.now();
        this.#sound.setAwake(!document.hidden && performance.now() - this.#livelyMs < QUIET_AFTER_MS);
        if (!this.#working) this.#work();
        if (document.hidden) return;
        if (restMs === 0 || cue === Frame.LATER) this.#awaitRefresh();
        else this.#timer = setTimeout(() => this.#take(Frame.IF_DUE), restMs);
    }

    /** Once it is done, a turn shows what came of it. */
    #work() {
        const wasWorking = this.#working;
        this.#working = Boolean(this.#enter(() => this.#game?.work()));
        if (this.#working) this.#moreWork.port1.postMessage(null);
        else if (wasWorking) this.wake();
    }
}
