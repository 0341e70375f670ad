// Loads the game, gives it the parts of the page that bridge.js calls, and runs main().
import { Display } from "./display.js";
import { Exchange } from "./exchange.js";
import { Files } from "./files.js";
import createGame from "./game.js";
import { leaveShortcutsToBrowser, reportKeyLabels } from "./keyboard.js";
import { Sound } from "./sound.js";
import { News, Turns } from "./turns.js";

/** The command line's options that an address may give, as in ?game=pong&seed=7&mute. */
const OPTIONS = ["mode", "seed", "set", "autoplay", "mute", "renderer"];

/** @param {URLSearchParams} query */
function commandLine(query) {
    const options = [...query]
        .filter(([name]) => OPTIONS.includes(name))
        .map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));
    return [...options, "--", ...query.getAll("game")];
}

/**
 * A host need not know WebAssembly's media type, so the bytes are passed on under the right one.
 * @param {WebAssembly.Imports} imports
 * @param {HTMLProgressElement} progress
 */
async function load(imports, progress) {
    const response = await fetch(new URL("game.wasm", import.meta.url)).catch(() => undefined);
    const unfetched = new Error("It did not download. Check the connection.");
    if (!response?.ok || !response.body) throw unfetched;
    const counter = new TransformStream({
        transform(chunk, output) {
            progress.value += chunk.length;
            output.enqueue(chunk);
        },
    });
    const counted = new Response(response.body.pipeThrough(counter), {
        headers: { "Content-Type": "application/wasm" },
    });
    try {
        return (await WebAssembly.instantiateStreaming(counted, imports)).instance;
    } catch (error) {
        if (progress.value < progress.max && !(error instanceof WebAssembly.CompileError)) throw unfetched;
        const advice = "The browser may be too old, or short of memory.";
        throw new Error(`${advice} It says: ${error}`, { cause: error });
    }
}

/** @param {(cause: unknown) => void} fail */
export async function start(fail) {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const cover = /** @type {HTMLElement} */ (document.querySelector("#cover"));
    const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
    const sound = new Sound();
    const turns = new Turns(sound, fail);
    const files = new Files((text) => turns.tell(News.WARNING, text));
    const display = new Display(canvas, turns);
    const exchange = new Exchange(files, turns);

    const [game] = await Promise.all([
        createGame({
            files, sound, turns, display, exchange, fail, canvas,
            locateFile: (name) => name,
            instantiateWasm(imports, receive) {
                load(imports, progress).then(receive).catch(fail);
                return {};
            },
        }),
        files.open(),
    ]);
    leaveShortcutsToBrowser(canvas);
    if (files.refused) {
        turns.tell(News.WARNING, "This browser refuses storage: records last until the tab closes.");
    }
    game.callMain(commandLine(new URLSearchParams(location.search)));
    if (!turns.started) return fail("The address asks for something other than a game.");
    cover.hidden = true;
    performance.mark("first frame");

    // The first turn opens the sound, which is slow, and asks for its files. The picture comes first.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    turns.redraw();
    reportKeyLabels(turns);
    files.tidy();

    // The worker's copy for playing offline then comes from the browser's cache, not the network.
    await sound.fetched();
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
