// The keyboard, pads, the screen, sound and the clock, as a browser gives them.
import assert from "node:assert/strict";
import { DESKTOP, phone, until, visit } from "./player.js";

/** Nothing comes in the dino's way for a minute. */
const CLEAR = "?mode=endless&seed=1&set=runner.clear_time=60000";

visit("game keys are kept from the browser, and its shortcuts are left to it", DESKTOP, async ({ context, open }) => {
    await context.addInitScript(() => addEventListener("keydown", (event) => (window.pressed = event), true));
    const tab = await open(CLEAR);
    const isKept = async (key) => {
        await tab.press(key);
        return tab.page.evaluate(() => window.pressed.defaultPrevented);
    };
    for (const key of ["Space", "ArrowDown", "ArrowUp", "PageDown", "Control+Space", "F1"]) {
        assert.equal(await isKept(key), true, key);
    }
    for (const key of ["Control+r", "Control+l", "Control+Equal", "Meta+w", "Alt+ArrowRight", "F5", "F11", "F12"]) {
        assert.equal(await isKept(key), false, key);
    }
});

visit("keys are labelled as the keyboard has them, and Ctrl+C goes by its letter", DESKTOP, async ({ context, open }) => {
    await context.addInitScript(() => {
        const getLayoutMap = async () => new Map([["KeyW", "z"]]);
        Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap } });
    });
    const party = await open();
    await party.pick("2 to 4", "Add bot");
    await party.sees("Z");
    const press = (tab, init) => tab.page.evaluate((keys) => ["keydown", "keyup"].map((type) =>
        dispatchEvent(new KeyboardEvent(type, { ...keys, cancelable: true }))), init);
    await press(party, { code: "KeyW", key: "é" });
    await party.sees("É");

    const tab = await open("?mode=endless");
    await tab.crash();
    await tab.page.keyboard.down("Control");
    await tab.repeat(() => press(tab, { code: "KeyI", key: "c", ctrlKey: true }), "Your name");
});

visit("a pad that is plugged in starts a run and pauses it", DESKTOP, async ({ open }) => {
    const tab = await open(CLEAR);
    await tab.page.evaluate(() => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        const gamepad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0], buttons };
        navigator.getGamepads = () => [gamepad];
        dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
    });
    const hold = (button, pressed) => tab.page.evaluate(([index, down]) => {
        const [gamepad] = navigator.getGamepads();
        gamepad.buttons[index] = { pressed: down, value: Number(down) };
        gamepad.timestamp++;
    }, [button, pressed]);
    await tab.sees("to start");
    await hold(0, true);
    await until("the run", async () => !await tab.find("to start"));
    await hold(9, true);
    await tab.sees("Paused");
});

visit("it follows rotation, a notch and a change of density", phone(390, 844), async ({ context, open }) => {
    const tab = await open(CLEAR);
    const becomes = (...size) => until(size.join("x"), async () => `${await tab.canvasSize()}` === `${size}`);
    await tab.page.setViewportSize({ width: 844, height: 390 });
    await becomes(2532, 1170);
    const session = await context.newCDPSession(tab.page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
    await becomes(2250, 1107);
    await tab.shoot("notch");
    await tab.openMenu();
    await tab.pick("Games and modes", "Journey");

    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: {} });
    await session.send("Emulation.setDeviceMetricsOverride",
        { width: 412, height: 915, deviceScaleFactor: 2.625, mobile: true });
    await becomes(1082, 2402);
    await tab.sees("Journey");
});

visit("Alt+Enter fills the screen, and the setting follows the browser out again", DESKTOP, async ({ open }) => {
    const tab = await open(CLEAR);
    const setting = (value) => until(`fullscreen = ${value}`, () => tab.page.evaluate(
        (line) => localStorage["dino-runner/config/settings.ini"]?.includes(line), `fullscreen = ${value}`));
    await tab.press("Alt+Enter");
    await tab.page.waitForFunction(() => document.fullscreenElement);
    await setting("on");
    await tab.page.evaluate(() => document.exitFullscreen());
    await setting("off");
});

visit("WebGL draws too, and goes on after the browser has taken it away", DESKTOP, async ({ open }) => {
    const tab = await open(`${CLEAR}&renderer=gpu`);
    tab.byGpu = true;
    await tab.sees("Jump");
    await tab.shoot("webgl");
    await tab.press("Space");
    await tab.frames(5);
    await tab.page.evaluate(async () => {
        const canvas = document.querySelector("canvas");
        const loss = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
        canvas.addEventListener("webglcontextlost", () => setTimeout(() => loss.restoreContext()));
        loss.loseContext();
    });
    await tab.sees("Paused");
});

/** Runs in the page: notes the peak of each buffer that the game plays, the loudest, and its sound device. */
function listen() {
    const create = AudioContext.prototype.createScriptProcessor;
    window.loudest = 0;
    window.peaks = [];
    AudioContext.prototype.createScriptProcessor = function (...sizes) {
        const node = create.apply((window.device = this), sizes);
        queueMicrotask(() => node.addEventListener("audioprocess", ({ outputBuffer }) => {
            window.peaks.push(Math.max(...outputBuffer.getChannelData(0)));
            window.loudest = Math.max(window.loudest, window.peaks.at(-1));
        }));
        return node;
    };
}

visit("sound starts with a tap, and music when its files come, after play has begun", phone(844, 390), async (site) => {
    let letMusicCome;
    const held = new Promise((resolve) => (letMusicCome = resolve));
    site.host.meddle = (name) => /_(music|layer_\d)\.ogg/.test(name) && held;
    await site.context.addInitScript(listen);
    const tab = await site.open(CLEAR);
    const loudestSince = () => tab.page.evaluate(() => [window.loudest, (window.loudest = 0)][0]);
    await until("a jump's sound", async () => {
        await tab.touchAt({ x: 600, y: 200 });
        return await loudestSince() > 0.02;
    });
    await until("silence", async () => {
        await tab.frames(60);
        return await loudestSince() === 0;
    });
    letMusicCome();
    await tab.page.evaluate(() => (window.peaks = []));
    // Only music fills most of four seconds.
    await until("music", () => tab.page.evaluate(() => window.peaks.slice(-200).filter((peak) => peak > 0.002).length > 170));
    assert.equal(await tab.page.evaluate(() => window.device.sampleRate), 48000);
});

/** Runs in the page: counts what costs CPU. */
function countWork() {
    window.work = { requestAnimationFrame: 0, putImageData: 0, setTimeout: 0 };
    const owners = { putImageData: CanvasRenderingContext2D.prototype };
    for (const name of Object.keys(window.work)) {
        const owner = owners[name] ?? window;
        const real = owner[name];
        owner[name] = function (...values) {
            window.work[name]++;
            return real.apply(this, values);
        };
    }
}

visit("a still menu draws nothing and stops the sound device; a hidden tab does nothing", DESKTOP, async (site) => {
    await site.context.addInitScript(listen);
    await site.context.addInitScript(countWork);
    const tab = await site.open(CLEAR);
    const work = () => tab.page.evaluate(() => window.work);
    const sound = (state) => until(`sound ${state}`, () => tab.page.evaluate((s) => window.device?.state === s, state));
    await tab.press("Space");
    await sound("running");
    await tab.press("Escape", "Paused");
    await sound("suspended");
    const before = await work();
    const after = await until("two turns", async () => (await work()).setTimeout >= before.setTimeout + 2 && work());
    assert.deepEqual({ ...after, setTimeout: 0 }, { ...before, setTimeout: 0 });

    await tab.press("Escape");
    await sound("running");
    await tab.setHidden(true);
    await sound("suspended");
    await tab.frames(2);
    const hidden = await work();
    await tab.frames(100);
    assert.deepEqual(await work(), { ...hidden, requestAnimationFrame: hidden.requestAnimationFrame + 100 });
    await tab.setHidden(false);
    await tab.sees("Paused");
});

visit("a stall pauses the run", DESKTOP, async ({ open }) => {
    const tab = await open(CLEAR);
    await tab.press("Space");
    await tab.frames(10);
    await tab.page.evaluate(() => {
        window.stallsAreReal = true;
        for (const end = performance.now() + 400; performance.now() < end;);
    });
    await tab.sees("Paused");
});
