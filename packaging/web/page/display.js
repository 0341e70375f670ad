// The canvas and the screen around it: its size, fullscreen, and staying awake.
import { News } from "./turns.js";

export class Display {
    /** The canvas, in the screen's own pixels. */
    width = 0;
    height = 0;
    #canvas;
    #turns;
    /** @type {CanvasRenderingContext2D | null} */
    #context = null;
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    #wakeLock;

    /** @param {HTMLCanvasElement} canvas @param {import("./turns.js").Turns} turns */
    constructor(canvas, turns) {
        this.#canvas = canvas;
        this.#turns = turns;
        this.#followDensity();
        new ResizeObserver(() => this.#measure()).observe(canvas);
        document.addEventListener("fullscreenchange", () => this.#tellFullscreen());
        canvas.addEventListener("contextrestored", () => turns.resized());
        canvas.addEventListener("webglcontextrestored", () => turns.tell(News.GPU_BACK));
        canvas.addEventListener("webglcontextlost", (event) => {
            event.preventDefault(); // which asks for it back
            turns.tell(News.GPU_LOST);
        });
    }

    /** WebGL that is emulated on the CPU is far slower than the game's own painter. */
    hasGpu() {
        const gl = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
        if (!gl) return false;
        const names = gl.getExtension("WEBGL_debug_renderer_info");
        const name = gl.getParameter(names ? names.UNMASKED_RENDERER_WEBGL : gl.RENDERER);
        gl.getExtension("WEBGL_lose_context")?.loseContext();
        return !/swiftshader|llvmpipe|softpipe|basic render/i.test(name);
    }

    /** @param {ImageData} picture @param {Rect} changed */
    show(picture, ...changed) {
        this.#context ??= this.#canvas.getContext("2d", { alpha: false });
        this.#context?.putImageData(picture, 0, 0, ...changed);
    }

    /** A browser refuses without a press, as when the page has just loaded. @param {boolean} fullscreen */
    async setFullscreen(fullscreen) {
        try {
            await (fullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen());
        } catch {
            this.#tellFullscreen();
        }
    }

    /** @param {boolean} awake */
    keepAwake(awake) {
        this.#wakeLock?.then((lock) => lock?.release());
        this.#wakeLock = awake ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
    }

    #tellFullscreen() {
        this.#turns.tell(document.fullscreenElement ? News.FULLSCREEN : News.WINDOWED);
    }

    /** The window may be zoomed, or moved to another monitor, and keep its size in CSS pixels. */
    #followDensity() {
        this.#measure();
        const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
        density.addEventListener("change", () => this.#followDensity(), { once: true });
    }

    /** Each edge is rounded by itself, as the browser does. */
    #measure() {
        const { left, top, right, bottom } = this.#canvas.getBoundingClientRect();
        const pixels = (/** @type {number} */ from, /** @type {number} */ to) =>
            Math.max(1, Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio));
        const [width, height] = [pixels(left, right), pixels(top, bottom)];
        if (width === this.width && height === this.height) return;
        [this.width, this.height] = [width, height];
        if (this.#turns.started) this.#turns.resized();
    }
}
