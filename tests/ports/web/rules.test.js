// The page's WebAssembly plays by the same rules as the native game, and codes cross between them.
// DINO_PEER names another build to exchange codes with, as a command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { DESKTOP, SOURCE, native, visit } from "./player.js";

const peer = (...words) =>
    execFileSync(process.env.DINO_PEER ?? process.env.DINO, words, { encoding: "utf8", input: "9000 auto\n" });

/** Runs in the page: a second copy of the game, whose commands a test can call. */
async function loadCommands() {
    const folder = document.querySelector("script").src;
    const { default: createGame } = await import(new URL("game.js", folder));
    const { Files } = await import(new URL("files.js", folder));
    const files = new Files();
    let printed = "";
    const print = (line) => (printed += `${line}\n`);
    const game = await createGame({ files, print, fail: print });
    window.verify = (text) => {
        printed = "";
        files.write("dropped/run", new TextEncoder().encode(text));
        game.callMain(["verify", "dropped/run"]);
        return printed;
    };
}

if (!process.env.DINO_PEER) {
    visit("every reference replay and code ends in the same state and checksum", DESKTOP, async ({ open }) => {
        const { page } = await open();
        await page.evaluate(loadCommands);
        const folder = `${SOURCE}/tests/replays`;
        const runs = fs.readdirSync(folder, { recursive: true }).filter((name) => /\.(replay|code)$/.test(name));
        assert.ok(runs.length > 0);
        for (const run of runs) {
            const state = await page.evaluate((text) => window.verify(text), fs.readFileSync(`${folder}/${run}`, "utf8"));
            assert.match(state, /"checksum"/, run);
            assert.equal(state, native("verify", `${folder}/${run}`), run);
        }
        console.log(`${runs.length} replays and codes end alike`);
    });
}

visit("a code from elsewhere is raced, and the reply ends there as it did here", DESKTOP, async (site) => {
    await site.context.grantPermissions(["clipboard-read", "clipboard-write"]);
    peer("sim", "--mode", "journey", "--seed", "7", "--record", "rival.replay");
    const tab = await site.open(`index.html#${peer("share", "rival.replay", "--name", "Ada").trim()}`);
    await tab.sees("Ada");
    await tab.press("Space");
    await tab.sees("Ada wins");
    await tab.press("Control+c", "Your name");
    await tab.page.keyboard.type("<b>Bo&");
    await tab.press("Enter", "Reply copied");

    const link = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${site.host.url}index.html#`), link);
    await tab.page.evaluate(loadCommands);
    const state = peer("verify", link);
    assert.equal(await tab.page.evaluate((text) => window.verify(text), link), state);
    assert.match(state, /"over":true/);
    assert.equal(JSON.parse(state).name, "<b>Bo&");
    assert.equal(await tab.page.locator("b").count(), 0);
});
