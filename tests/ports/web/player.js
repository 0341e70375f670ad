// Someone at the page in headless Chromium: they open it, press keys, tap, and read the screen.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

export const SITE = process.env.DINO_SITE;
export const SOURCE = path.resolve(path.dirname(new URL(import.meta.url).pathname), "../../..");
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const phone = (width, height) =>
    ({ viewport: { width, height }, deviceScaleFactor: 3, hasTouch: true, isMobile: true });

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90000);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

/** What the native game prints. */
export const native = (...words) => execFileSync(process.env.DINO, words, { encoding: "utf8" });

export async function until(what, check) {
    for (const began = performance.now(); performance.now() - began < PATIENCE_MS;) {
        const result = await check();
        if (result) return result;
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return assert.fail(`Gave up waiting for ${what}`);
}

/** A plain static host, with the site below its top. `meddle` may hold up or answer a request. */
async function serve() {
    const host = { folder: SITE, asked: [], meddle: () => false };
    const server = http.createServer(async (request, response) => {
        const name = new URL(request.url, host.url).pathname.replace(/^\/dino\//, "") || "index.html";
        host.asked.push(name);
        if (await host.meddle(name, response)) return;
        const file = path.join(host.folder, name);
        if (!fs.existsSync(file)) return void response.writeHead(404).end();
        response.writeHead(200, { "Content-Type": TYPES[path.extname(name)] ?? "application/octet-stream" });
        response.end(fs.readFileSync(file));
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    host.url = `http://127.0.0.1:${server.address().port}/dino/`;
    host.stop = () => {
        server.close();
        server.closeAllConnections();
    };
    return host;
}

/**
 * Runs in the page. A busy test machine must not look like a stall, so the clock waits for a frame
 * that is late. And no test reads the real date.
 */
function steadyTheClocks() {
    const [realNow, realRequest] = [performance.now.bind(performance), requestAnimationFrame];
    let lost = 0;
    let limit = Infinity;
    let awaited = 0;
    performance.now = () => {
        const now = realNow();
        if (!window.stallsAreReal) lost = Math.max(lost, now - limit);
        return now - lost;
    };
    window.requestAnimationFrame = (callback) => {
        if (limit === Infinity) limit = performance.now() + 100;
        awaited++;
        return realRequest(() => {
            limit = performance.now() + 100;
            callback();
            if (--awaited > 0) return;
            performance.now();
            limit = Infinity;
        });
    };
    Date.now = () => (window.dateMs ?? Date.UTC(2040, 1, 29)) + Math.floor(realNow());
}

/** Runs in the page: where the canvas shows this text, in the game's typeface at any size. */
async function findText([text, screenshot]) {
    const pixelsOf = (width, height, draw) => {
        const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
        draw(context);
        return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    };
    await document.fonts.load("16px Dino");
    const pattern = pixelsOf(512, 24, (context) => {
        context.font = "16px Dino";
        context.fillText(text, 0, 16);
    });
    const isInk = (x, y) => pattern[y * 512 + x] >>> 24 > 127;
    const ink = [...pattern.keys()].map((at) => [at % 512, at >> 9]).filter(([x, y]) => isInk(x, y));
    const [firstX, firstY] = ink[0];
    const points = ink.flatMap(([x, y]) => [[x, y], [x + 1, y], [x, y + 1]])
        .map(([x, y]) => [x - firstX, y - firstY, isInk(x, y)]);

    const canvas = document.querySelector("canvas");
    const picture = screenshot ? await createImageBitmap(new Blob([Uint8Array.from(screenshot)])) : canvas;
    const { width, height } = picture;
    const pixels = pixelsOf(width, height, (context) => context.drawImage(picture, 0, 0));
    for (let at = width; at < pixels.length; at++) {
        const colour = pixels[at];
        if (pixels[at - 1] === colour || pixels[at - width] === colour) continue;
        for (let zoom = 1; zoom <= 18; zoom++) {
            if (!points.every(([x, y, inked]) => (pixels[at + (y * width + x) * zoom] === colour) === inked)) continue;
            const box = canvas.getBoundingClientRect();
            const scale = box.width / width;
            return { x: box.left + ((at % width) + 2 * zoom) * scale, y: box.top + (at / width + 3 * zoom) * scale };
        }
    }
    return undefined;
}

class Tab {
    constructor(page, touch) {
        Object.assign(this, { page, touch });
    }

    started() {
        return this.page.waitForSelector("#cover[hidden]", { state: "attached" });
    }

    async reload() {
        await this.page.reload();
        await this.started();
    }

    /** What WebGL has drawn can be read only from a screenshot. */
    async find(text) {
        return this.page.evaluate(findText, [text, this.byGpu && [...await this.page.screenshot()]]);
    }

    sees(text) {
        return until(`"${text}"`, () => this.find(text));
    }

    async touchAt({ x, y }) {
        await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }

    /** Screens ignore a press that comes too soon, so it is made again until `next` shows. */
    async repeat(action, next) {
        await until(`"${next}"`, async () => {
            await action();
            for (let looks = 0; looks < 8; looks++) {
                if (await this.find(next)) return true;
                await this.page.waitForTimeout(150);
            }
            return false;
        });
    }

    /** Taps or clicks a text. */
    async pick(text, next) {
        await this.sees(text);
        await this.repeat(async () => {
            const place = await this.find(text);
            if (place) await this.touchAt(place);
        }, next);
    }

    press(key, next) {
        return next ? this.repeat(() => this.page.keyboard.press(key), next) : this.page.keyboard.press(key);
    }

    async swipeUp() {
        const session = await this.page.context().newCDPSession(this.page);
        const { width, height } = this.page.viewportSize();
        const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
        await touch("touchStart", { x: width / 2, y: height / 2 });
        for (const up of [30, 60, 90]) await touch("touchMove", { x: width / 2, y: height / 2 - up });
        await touch("touchEnd");
    }

    async openMenu() {
        const box = await this.page.locator("canvas").boundingBox();
        const button = { x: box.x + 20, y: box.y + 20 };
        await this.repeat(() => (this.touch ? this.touchAt(button) : this.press("Escape")), "Games and modes");
    }

    async startFromStartScreen() {
        await (this.touch ? this.touchAt(await this.sees("Play Journey")) : this.press("Space"));
    }

    /** Starts a run, and lets it end at the first cactus. */
    async crash() {
        await this.press("Space");
        await this.sees("Copy challenge");
    }

    async openRecords() {
        await this.openMenu();
        if (!await this.find("Records")) await this.repeat(() => this.swipeUp(), "Records");
        await this.pick("Records", "1.");
    }

    async downloadBestReplay() {
        await this.openRecords();
        await this.pick("1.", "Download its replay");
        return this.download(async () => this.touchAt(await this.sees("Download its replay")));
    }

    canvasSize() {
        return this.page.$eval("canvas", (canvas) => [canvas.width, canvas.height]);
    }

    /** Lets so many frames pass. */
    frames(count) {
        return this.page.evaluate(async (left) => {
            while (left-- > 0) await new Promise((resolve) => requestAnimationFrame(resolve));
        }, count);
    }

    /** A headless tab is never really out of sight. */
    setHidden(hidden) {
        return this.page.evaluate((value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }, hidden);
    }

    /** The names of the stored files that match. */
    async stored(pattern) {
        return (await this.page.evaluate(() => Object.keys(localStorage))).filter((key) => pattern.test(key));
    }

    async download(action) {
        const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
        const file = path.join(process.env.HOME, download.suggestedFilename());
        await download.saveAs(file);
        return file;
    }

    async drop(file) {
        const session = await this.page.context().newCDPSession(this.page);
        const data = { items: [], files: [file], dragOperationsMask: 1 };
        for (const type of ["dragEnter", "dragOver", "drop"]) {
            await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
        }
    }

    shoot(name) {
        return this.page.screenshot({ path: path.join(process.env.DINO_SHOTS, `${name}.png`) });
    }
}

let browser;
before(async () => {
    browser = await chromium.launch({
        executablePath: process.env.CHROMIUM,
        args: ["--enable-unsafe-swiftshader", "--disable-quic", "--autoplay-policy=document-user-activation-required"],
    });
});
after(() => browser.close());

/** A test with a host and a new profile. It fails if a page throws, or asks anything of another site. */
export function visit(title, device, body) {
    test(title, async () => {
        const host = await serve();
        const context = await browser.newContext(device);
        const faults = [];
        context.setDefaultTimeout(PATIENCE_MS);
        context.on("weberror", (error) => faults.push(error.error().stack));
        context.on("request", (request) => {
            if (/^http/.test(request.url()) && !request.url().startsWith(host.url)) faults.push(request.url());
        });
        await context.addInitScript(steadyTheClocks);
        const begin = async (address = "") => {
            const tab = new Tab(await context.newPage(), device.hasTouch);
            await tab.page.goto(new URL(address, host.url).href, { waitUntil: "commit" });
            return tab;
        };
        const open = async (address) => {
            const tab = await begin(address);
            await tab.started();
            return tab;
        };
        try {
            await body({ host, context, begin, open });
            assert.deepEqual(faults, []);
        } catch (error) {
            for (const [at, page] of context.pages().entries()) {
                await new Tab(page).shoot(`failed-${title.replace(/\W+/g, "-")}-${at}`).catch(() => {});
            }
            console.error(faults);
            throw error;
        } finally {
            await context.close();
            host.stop();
        }
    });
}
