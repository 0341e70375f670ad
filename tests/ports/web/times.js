// For scripts/bench: how long the page takes over each thing that a player can ask for, at a usual
// size and at ten times that. The files come from the script, in the current folder.
import fs from "node:fs";
import path from "node:path";
import { visit } from "./player.js";

const DEVICE = { viewport: { width: 1200, height: 720 } };
const SETTLED_MS = 700;

/** Runs in the page: notes the player's last act, and the game's drawing and long work since then. */
function watch() {
    window.stallsAreReal = true;
    const begin = (ms) => (window.seen = { askedMs: ms, answeredMs: 0, longestMs: 0 });
    begin(0);
    for (const type of ["keydown", "mousedown", "drop", "hashchange"]) {
        addEventListener(type, () => begin(performance.now()), true);
    }
    const notice = (owner, name, counts) => {
        const real = owner[name];
        owner[name] = function (...values) {
            if (counts()) window.seen.answeredMs = performance.now();
            return real.apply(this, values);
        };
    };
    notice(CanvasRenderingContext2D.prototype, "putImageData", () => !window.seen.answeredMs);
    notice(MessagePort.prototype, "postMessage", () => true);
    new PerformanceObserver((tasks) => {
        for (const { startTime, duration } of tasks.getEntries()) {
            const { seen } = window;
            if (startTime + duration > seen.askedMs) seen.longestMs = Math.max(seen.longestMs, duration);
        }
    }).observe({ type: "longtask" });
}

function print(title, ms, longestMs) {
    const stall = longestMs ? longestMs.toFixed() : "-";
    fs.appendFileSync("times.txt", `${title}\t${ms.toFixed()}\t${stall}\n`);
}

/** The game has answered once it has drawn, and has no more long work. */
function answered(tab) {
    const isSettled = (ms) => window.seen.answeredMs && performance.now() - window.seen.answeredMs > ms;
    return tab.page.waitForFunction(isSettled, SETTLED_MS, { polling: 200 });
}

async function time(tab, title, act) {
    await answered(tab);
    await act();
    await answered(tab);
    const { askedMs, answeredMs, longestMs } = await tab.page.evaluate(() => window.seen);
    print(title, answeredMs - askedMs, longestMs);
}

async function timeClick(tab, title, text, next) {
    const place = await tab.sees(text);
    await time(tab, title, () => tab.touchAt(place));
    await tab.sees(next);
}

/** Gives the page the files of a desktop's data folder. */
async function moveIn(tab, folder) {
    const files = fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), "utf8")]);
    await tab.page.evaluate(async (json) => {
        const { Files } = await import(new URL("files.js", document.querySelector("script").src));
        const store = new Files();
        for (const [at, [name, text]] of JSON.parse(json).entries()) {
            const failure = store.write(`data/${name}`, new TextEncoder().encode(text));
            if (failure) throw new Error(`${name}: ${failure}`);
            if (at % 300 === 0) await store.tidy();
        }
        await store.tidy();
    }, JSON.stringify(files));
}

visit("runs", DEVICE, async ({ context, open }) => {
    await context.addInitScript(watch);
    const tab = await open();
    const code = fs.readFileSync("run.code", "utf8").trim();
    await time(tab, "opening its code", () => tab.page.evaluate((text) => (location.hash = text), code));
    await tab.sees("Ada");
    await time(tab, "opening its replay", () => tab.drop(path.resolve("run.replay")));
    await tab.sees("Seek");
    await tab.download(() => time(tab, "saving a clip of it", () => tab.press("c")));
});

visit("a long past", DEVICE, async ({ context, open }) => {
    await context.addInitScript(watch);
    const tab = await open();
    await moveIn(tab, "past/.local/share/dino-runner");
    await tab.reload();
    print("first frame", await tab.page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime));
    await time(tab, "start screen, all read", () => {});
    await timeClick(tab, "Goals", "Journey goals", "Lifetime");
    await tab.reload();
    await tab.openMenu();
    await timeClick(tab, "Records", "Records", "1.");
    await tab.reload();
    await time(tab, "starting a run", () => tab.press("Space"));
    await tab.sees("Copy challenge");
    await time(tab, "the next run", () => tab.press("Space"));
});
