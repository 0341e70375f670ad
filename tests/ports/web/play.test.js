// Whole visits, by keys and by touch, and what comes and goes: links, drops and downloads.
import assert from "node:assert/strict";
import fs from "node:fs";
import { DESKTOP, SOURCE, native, phone, until, visit } from "./player.js";

const REPLAY = `${SOURCE}/tests/replays/1.1.0/runner-endless-mashed.replay`;
const codeOf = (name) => native("share", REPLAY, "--name", name).trim();

async function pasteFromMenu(tab, rival) {
    await tab.pick("By code", "Paste a challenge");
    await tab.pick("Paste a challenge", rival);
}

for (const device of [DESKTOP, phone(390, 844), phone(844, 390)]) {
    const { width, height } = device.viewport;
    const inNewYork = { ...device, timezoneId: "America/New_York" };
    const size = `${width}x${height}`;
    visit(`${size}: play, crash, reload, find the record, take a challenge, start offline`, inNewYork, async (site) => {
        const tab = await site.open();
        const density = device.deviceScaleFactor ?? 1;
        assert.deepEqual(await tab.canvasSize(), [width * density, height * density]);
        assert.equal(Boolean(await tab.find("Space")), !device.hasTouch);
        await tab.shoot(`${size}-start`);
        await tab.startFromStartScreen();
        await tab.frames(10);
        await tab.shoot(`${size}-play`);
        await tab.sees("A first record");
        await tab.shoot(`${size}-crash`);

        await tab.reload();
        await tab.openRecords();
        await tab.sees("2040-02-28");
        await tab.shoot(`${size}-records`);
        await tab.page.close();

        const race = await site.open(`#${codeOf("Ada")}`);
        await race.sees("Ada");
        await race.shoot(`${size}-challenge`);
        await race.page.evaluate(() => navigator.serviceWorker.ready);
        await race.page.close();

        site.host.stop();
        const offline = await site.open();
        await offline.startFromStartScreen();
        await offline.sees("Copy challenge");
        assert.equal((await offline.stored(/record-/)).length, 2);
    });
}

visit("a challenge comes by a new link, by pasting and from the menu; rubbish stays text", DESKTOP, async (site) => {
    await site.context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const tab = await site.open("#<img src=x onerror=alert(1)>");
    await tab.sees("Cannot play that");
    assert.equal(await tab.page.locator("img").count(), 1);
    await tab.page.evaluate((code) => (location.hash = code), codeOf("Ada"));
    await tab.sees("Ada");
    const copy = (text) => tab.page.evaluate((words) => navigator.clipboard.writeText(words), text);
    await copy(`beat this: ${site.host.url}#${codeOf("Grace")}`);
    await tab.press("Control+v");
    await tab.sees("Grace");

    await copy(codeOf("Edsger"));
    await pasteFromMenu(await site.open(), "Edsger");
});

visit("where the clipboard is refused, a box asks", DESKTOP, async ({ context, host, open }) => {
    await context.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    const tab = await open("?mode=endless");
    const offered = [];
    tab.page.on("dialog", (dialog) => {
        offered.push(dialog.defaultValue());
        dialog.accept(codeOf("Ada"));
    });
    await tab.crash();
    await tab.press("Control+c", "Your name");
    await tab.press("Enter", "Challenge copied");
    assert.match(native("verify", offered[0]), /"over":true/);
    await tab.page.goto(host.url);
    await tab.started();
    await pasteFromMenu(tab, "Ada");
});

visit("a clip and a replay download, and the replay can be dropped back", DESKTOP, async ({ open }) => {
    const tab = await open("?mode=endless");
    await tab.crash();
    const clip = await tab.download(async () => tab.touchAt(await tab.sees("Save clip")));
    assert.match(clip, /\/dino-runner-endless-\d+\.gif$/);
    const replay = await tab.downloadBestReplay();
    assert.match(native("verify", replay), /"over":true/);
    native("clip", replay, "native.gif");
    assert.deepEqual(fs.readFileSync(clip).subarray(0, 10), fs.readFileSync("native.gif").subarray(0, 10));
    assert.equal(fs.readFileSync(clip).at(-1), 0x3b);

    await tab.drop(replay);
    await tab.sees("Seek");
    fs.writeFileSync("notes.txt", "not a replay");
    await tab.drop(fs.realpathSync("notes.txt"));
    await tab.sees("notes.txt");
});

visit("a dropped folder is a skin, which outlasts a reload", DESKTOP, async ({ open }) => {
    const tab = await open("?mode=endless");
    await tab.drop(`${SOURCE}/examples/skins/garden`);
    await tab.sees("Skin changed");
    await until("the setting", async () => (await tab.stored(/settings/)).length > 0);
    await tab.reload();
    await tab.frames(30);
    await tab.shoot("skin");
    const grass = await tab.page.evaluate(() =>
        [...document.querySelector("canvas").getContext("2d").getImageData(200, 490, 1, 1).data]);
    assert.ok(grass[1] > grass[0], `the ground is ${grass}`);
});

visit("two play a party from the start screen", DESKTOP, async ({ open }) => {
    const tab = await open();
    await tab.pick("2 to 4", "Add bot");
    await tab.press("w");
    await tab.press("Space");
    await tab.press("Enter");
    await tab.sees("Nobody gets a star");
    await tab.shoot("party");
});
