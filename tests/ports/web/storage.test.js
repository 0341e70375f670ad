// Nothing is lost: not by closing a tab, by two tabs, or by a store that is full or refused.
import assert from "node:assert/strict";
import { DESKTOP, native, until, visit } from "./player.js";

const ENDLESS = "?mode=endless";
const CLEAR = `${ENDLESS}&set=runner.clear_time=60000`;

/** Runs in the page. */
const replaysAreShelved = () =>
    Object.entries(localStorage).every(([name, item]) => !name.endsWith(".replay") || !item.includes(":"));

visit("two tabs keep each other's records and settings, and see them at once", DESKTOP, async ({ open }) => {
    const [one, two] = [await open(ENDLESS), await open(ENDLESS)];
    await one.press("m", "Sound off");
    await two.openMenu();
    await two.pick("Settings", "Theme");
    await two.touchAt(await two.sees("Desert"));
    await two.press("Escape", "Back to the game");
    await two.pick("Back to the game", "to start");
    await Promise.all([one.crash(), two.crash()]);
    await until("the shelf", () => one.page.evaluate(replaysAreShelved));
    await one.openRecords();
    await one.sees("2 runs");
    await one.sees("2.");
    await Promise.all([one.page.close(), two.page.close()]);

    const three = await open(ENDLESS);
    assert.equal((await three.stored(/record-.*-20400229-/)).length, 2);
    assert.match(native("verify", await three.downloadBestReplay()), /"over":true/);
    const settings = await three.page.evaluate(() => localStorage["dino-runner/config/settings.ini"]);
    assert.match(settings, /muted = on/);
    assert.match(settings, /theme = (?!desert)/);
});

visit("a record is whole although the shelf never takes it", DESKTOP, async ({ open }) => {
    const tab = await open(ENDLESS);
    await tab.page.evaluate(() => {
        IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
    });
    await tab.crash();
    assert.equal(await tab.page.evaluate(replaysAreShelved), false);
    await tab.page.close();
    assert.match(native("verify", await (await open(ENDLESS)).downloadBestReplay()), /"over":true/);
});

visit("the shelf holds more than localStorage could, and lets go of what is erased", DESKTOP, async ({ open }) => {
    const { page } = await open();
    const counts = await page.evaluate(async () => {
        const { Files } = await import(new URL("files.js", document.querySelector("script").src));
        const { Shelf } = await import(new URL("shelf.js", document.querySelector("script").src));
        const files = new Files();
        const paths = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `data/${number}.big`);
        for (const path of paths) {
            files.write(path, Uint8Array.from({ length: 1e6 }, (_, at) => at));
            await files.tidy();
        }
        const later = new Files();
        await later.open();
        const whole = paths.filter((path) => later.read(path)?.every((byte, at) => byte === at % 256)).length;
        const stamps = paths.map((path) => files.stamp(path));
        files.remove(paths[0]);
        localStorage.removeItem(`dino-runner/${paths[1]}`); // as by a tab that then closed at once
        window.dateMs = Date.UTC(2041, 0, 1);
        await files.tidy();
        const shelf = new Shelf();
        await shelf.loadAll();
        return [whole, stamps.filter((stamp) => shelf.get(stamp)).length];
    });
    assert.deepEqual(counts, [8, 6]);
});

/** Runs in the page: the page's own way to its files. */
async function openFiles() {
    const { Files } = await import(new URL("files.js", document.querySelector("script").src));
    window.warnings = [];
    window.files = new Files((text) => window.warnings.push(text));
    await window.files.open();
}

visit("a file too large for localStorage is kept, also by a tab that is closing", DESKTOP, async ({ open }) => {
    const [one, two] = [await open(), await open()];
    for (const tab of [one, two]) await tab.page.evaluate(openFiles);
    const size = (tab, path) => tab.page.evaluate((name) => window.files.read(name)?.length, path);
    assert.equal(await one.page.evaluate(() => window.files.write("data/a.big", new Uint8Array(2e7))), undefined);
    assert.equal(await size(one, "data/a.big"), 2e7);
    await until("the other tab to see it", async () => await size(two, "data/a.big") === 2e7);

    await one.page.evaluate(() =>
        addEventListener("pagehide", () => window.files.write("data/b.big", new Uint8Array(6e6))));
    await one.page.close();
    await until("the last file", async () => {
        await two.page.evaluate(openFiles);
        return await size(two, "data/b.big") === 6e6;
    });
});

visit("a large file that the shelf refuses is said, and saved once there is room", DESKTOP, async ({ open }) => {
    const tab = await open();
    await tab.page.evaluate(openFiles);
    await tab.page.evaluate(() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => {
            IDBObjectStore.prototype.put = put;
            throw new DOMException("No room", "QuotaExceededError");
        };
        window.files.write("data/a.big", new Uint8Array(6e6));
    });
    assert.match(await until("a warning", () => tab.page.evaluate(() => window.warnings[0])), /a\.big.*is full/);
    const later = await open();
    await later.page.evaluate(openFiles);
    await until("the file", () => later.page.evaluate(() => window.files.read("data/a.big")?.length === 6e6));
});

visit("a large file that never arrives costs no file that it was to replace", DESKTOP, async ({ open }) => {
    const tab = await open();
    await tab.page.evaluate(openFiles);
    const paths = ["data/whole.txt", "data/shelved.replay", "data/removed.replay"];
    await tab.page.evaluate(async (names) => {
        for (const name of names) window.files.write(name, new Uint8Array(7));
        await window.files.tidy();
        IDBObjectStore.prototype.put = () => {
            throw new DOMException("No room", "QuotaExceededError");
        };
        for (const name of [names[0], names[0], names[1], "data/new.replay"]) {
            window.files.write(name, new Uint8Array(6e6));
        }
        window.files.remove(names[2]);
    }, paths);
    const sizes = (of) => of.page.evaluate((names) => names.map((name) => window.files.read(name)?.length), paths);
    assert.deepEqual(await sizes(tab), [6e6, 6e6, undefined]);
    await tab.page.close();
    const later = await open();
    await later.page.evaluate(openFiles);
    assert.deepEqual(await sizes(later), [7, 7, 7]);
});

const endings = {
    closed: (tab) => tab.page.close(),
    "left for another page": (tab) => tab.page.goto("about:blank"),
    "killed while hidden": async (tab) => {
        await tab.setHidden(true);
        const session = await tab.page.context().newCDPSession(tab.page);
        await Promise.all([tab.page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
    },
};
for (const [how, end] of Object.entries(endings)) {
    visit(`a run goes on after its tab was ${how}`, DESKTOP, async ({ open }) => {
        const tab = await open(CLEAR);
        await tab.press("Space");
        await tab.frames(30);
        await end(tab);
        const next = await open(ENDLESS);
        await next.press("Escape", "Continue the saved game");
        await next.touchAt(await next.sees("Continue the saved game"));
        await next.press("Escape", "End this saved game");
    });
}

visit("a full store is said, and the record is saved once there is room", DESKTOP, async ({ open }) => {
    const tab = await open(ENDLESS);
    await tab.page.evaluate(() => {
        for (let size = 1 << 23; size > 0; size >>= 1) {
            try {
                localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
            } catch {
                // There may be room for half as much.
            }
        }
    });
    await tab.press("Space");
    await tab.sees("is full");
    await tab.shoot("storage-full");
    assert.deepEqual(await tab.stored(/record-/), []);
    await tab.page.evaluate(() => localStorage.removeItem("filler"));
    await until("the record", async () => (await tab.stored(/record-/)).length === 1);
});

visit("where storage is refused it says so, and plays with records in memory", DESKTOP, async ({ context, open }) => {
    await context.addInitScript(() => Object.defineProperty(window, "localStorage", {
        get() {
            throw new DOMException("Access is denied", "SecurityError");
        },
    }));
    const tab = await open(ENDLESS);
    await tab.sees("refuses storage");
    await tab.shoot("storage-refused");
    await tab.crash();
    await tab.openRecords();
    await tab.sees("1 run");
});
