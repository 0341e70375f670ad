// Loading, failing to load, installing, and going from one release to the next.
import assert from "node:assert/strict";
import fs from "node:fs";
import { DESKTOP, SITE, phone, until, visit } from "./player.js";

const RELEASE = fs.readdirSync(SITE).find((name) => name.startsWith("game-"));
const WASM = fs.readFileSync(`${SITE}/${RELEASE}/game.wasm`);

async function failure(tab) {
    await tab.page.waitForSelector("#failure");
    return tab.page.innerText("#failure");
}

visit("it shows progress, says when the download breaks, and tries again", phone(390, 844), async ({ host, begin }) => {
    let halfSent;
    host.meddle = (name, response) => {
        if (!name.endsWith(".wasm")) return false;
        (halfSent = response).writeHead(200, { "Content-Length": WASM.length }).write(WASM.subarray(0, WASM.length >> 1));
        return true;
    };
    const tab = await begin();
    await tab.page.waitForFunction(() => Math.round(document.querySelector("progress")?.position * 100) === 50);
    await tab.shoot("loading");
    assert.deepEqual(host.asked.filter((name) => name.endsWith(".ogg")), []);
    halfSent.destroy();
    assert.match(await failure(tab), /cannot start.*did not download/s);
    await tab.shoot("failure");
    host.meddle = () => false;
    await tab.page.click("button");
    await tab.started();
});

visit("it says why it cannot start", DESKTOP, async ({ host, context, begin }) => {
    const tab = await begin("?seed=<i>x</i>");
    assert.match(await failure(tab), /--seed: .*<i>x<\/i>/);
    assert.equal(await tab.page.locator("i").count(), 0);
    await tab.shoot("failure-wide");
    assert.match(await failure(await begin("?game=scores")), /other than a game/);

    host.meddle = (name, response) => name.endsWith(".wasm") && response.end("rubbish");
    assert.match(await failure(await begin()), /too old/);
    host.meddle = (name, response) => name.endsWith("turns.js") && response.writeHead(404).end();
    assert.match(await failure(await begin()), /scripts did not load/);
    await context.addInitScript(() => delete window.WebAssembly);
    assert.match(await failure(await begin()), /no WebAssembly/);
});

visit("opened from the disk, it says that it needs a server", DESKTOP, async ({ begin }) => {
    assert.match(await failure(await begin(`file://${SITE}/index.html`)), /only from a web server/);
});

visit("a fault in the running game is shown", DESKTOP, async ({ open }) => {
    const tab = await open("?mode=endless");
    await tab.page.evaluate(() => (CanvasRenderingContext2D.prototype.putImageData = () => {
        throw new Error("no room");
    }));
    await tab.press("Space");
    assert.match(await failure(tab), /has stopped.*No room/s);
});

visit("the browser finds nothing against installing it", DESKTOP, async ({ context, open }) => {
    const { page } = await open();
    const session = await context.newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    assert.equal(JSON.parse(data).name, "Dino Runner");
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

/** The same site under another release's name. */
function nextRelease(name) {
    const folder = `${process.env.HOME}/${name}`;
    fs.cpSync(`${SITE}/${RELEASE}`, `${folder}/${name}`, { recursive: true });
    for (const file of ["index.html", "manifest.json", "service-worker.js"]) {
        fs.writeFileSync(`${folder}/${file}`, fs.readFileSync(`${SITE}/${file}`, "utf8").replaceAll(RELEASE, name));
    }
    return folder;
}

visit("a new release is played at once, and kept for offline only when it is whole", DESKTOP, async ({ host, open }) => {
    const tab = await open();
    const inPage = (work) => tab.page.evaluate(work);
    const releasesUsed = async () => {
        const names = await inPage(() => performance.getEntriesByType("resource").map(({ name }) => name));
        return [...new Set(names.flatMap((name) => name.match(/game-\w+/) ?? []))];
    };
    const offline = (_, response) => response.destroy();
    await inPage(() => navigator.serviceWorker.ready);

    host.folder = nextRelease("game-next");
    host.meddle = (name, response) => name.endsWith("/jump.ogg") && response.writeHead(404).end();
    await tab.reload();
    assert.deepEqual(await releasesUsed(), ["game-next"]);
    await until("the update to fail", () => inPage(async () =>
        (await caches.keys()).length === 2 && !(await navigator.serviceWorker.ready).installing));
    host.meddle = offline;
    await tab.reload();
    assert.deepEqual(await releasesUsed(), [RELEASE]);

    host.meddle = () => false;
    await tab.reload();
    await until("the update", async () => /^[^,]*game-next$/.test(await inPage(() => caches.keys())));
    host.meddle = () => new Promise(() => {}); // a network that is there, and never answers
    await tab.reload();
    assert.deepEqual(await releasesUsed(), ["game-next"]);
});
