// The functions of src/os/web/page.h and src/platform/web/page.h, which Emscripten links into
// game.js. They only carry values between C's memory and the objects that page/page.js hands over.
mergeInto(LibraryManager.library, {
    /** @param {Uint8Array | undefined} bytes @param {number} sizeAt */
    $bytesForC: function (bytes, sizeAt) {
        const at = bytes ? _malloc(bytes.length + 1) : 0;
        if (!bytes || !at) return 0;
        HEAPU8.set(bytes, at);
        HEAPU8[at + bytes.length] = 0;
        HEAPU32[sizeAt / 4] = bytes.length;
        return at;
    },
    /** @param {string | undefined} text */
    $textForC: function (text) {
        return text === undefined ? 0 : allocateUTF8(text);
    },

    // Emscripten links only what is named as needed. The last is for SDL's sound.
    page_start_turns__deps: ["$bytesForC", "$textForC", "$dynCall"],

    // SDL2_image asks this of a file, and Emscripten's own answer would bring in its file system.
    emscripten_get_preloaded_image_data_from_FILE__deps: [],
    emscripten_get_preloaded_image_data_from_FILE: function () {
        return 0;
    },

    // Files

    /** @param {number} path @param {number} sizeAt */
    page_read: function (path, sizeAt) {
        return bytesForC(Module.files.read(UTF8ToString(path)), sizeAt);
    },
    /** @param {number} path */
    page_stamp: function (path) {
        return textForC(Module.files.stamp(UTF8ToString(path)));
    },
    /** @param {number} path @param {number} data @param {number} size */
    page_write: function (path, data, size) {
        return textForC(Module.files.write(UTF8ToString(path), HEAPU8.slice(data, data + size)));
    },
    /** @param {number} path */
    page_remove: function (path) {
        Module.files.remove(UTF8ToString(path));
    },
    /** @param {number} folder @param {number} start */
    page_list: function (folder, start) {
        const names = Module.files.list(UTF8ToString(folder), UTF8ToString(start));
        return textForC(names.map((name) => name + "\n").join(""));
    },
    /** @param {number} path */
    page_download: function (path) {
        Module.exchange.download(UTF8ToString(path));
    },

    // The date and chance

    page_date_ms: function () {
        return Date.now();
    },
    /** @param {number} ms */
    page_day_of: function (ms) {
        const date = new Date(ms);
        return date.getUTCFullYear() * 10000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
    },
    /** @param {number} ms */
    page_zone_minutes: function (ms) {
        return -new Date(ms).getTimezoneOffset();
    },
    /** @param {number} bytes @param {number} size */
    page_fill_at_random: function (bytes, size) {
        crypto.getRandomValues(HEAPU8.subarray(bytes, bytes + size));
    },

    // The display

    page_has_gpu: function () {
        return Module.display.hasGpu();
    },
    page_has_fullscreen: function () {
        return Boolean(document.fullscreenEnabled);
    },
    page_is_touched: function () {
        return matchMedia("(pointer: coarse)").matches;
    },
    page_refresh_ms: function () {
        return Number(document.timeline.currentTime);
    },
    page_width: function () {
        return Module.display.width;
    },
    page_height: function () {
        return Module.display.height;
    },
    /** @type {(pixels: number, width: number, height: number, ...rect: Rect) => void} */
    page_show: function (pixels, width, height, x, y, w, h) {
        const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, width * height * 4);
        Module.display.show(new ImageData(bytes, width), x, y, w, h);
    },
    /** @param {number} fullscreen */
    page_set_fullscreen: function (fullscreen) {
        Module.display.setFullscreen(Boolean(fullscreen));
    },
    /** @param {number} awake */
    page_keep_awake: function (awake) {
        Module.display.keepAwake(Boolean(awake));
    },

    // The player

    /** @param {number} text */
    page_copy: function (text) {
        Module.exchange.copy(UTF8ToString(text));
    },
    page_link_prefix: function () {
        return textForC(`${location.origin}${location.pathname}#`);
    },
    page_paste: function () {
        Module.exchange.paste();
    },
    /** @param {number} text */
    page_fail: function (text) {
        Module.fail(UTF8ToString(text));
    },

    // Turns

    page_start_turns: function () {
        Module.turns.start(Module._take_browser_turn, Module._use_browser_idle_time);
    },
    page_wake: function () {
        Module.turns.wake();
    },
    /** @param {number} textAt */
    page_take_news: function (textAt) {
        const news = Module.turns.news.shift();
        if (!news) return 0;
        const text = textForC(news.text); // first, since memory that grows gets a new HEAPU32
        HEAPU32[textAt / 4] = text;
        return news.kind;
    },

    // Sound

    /** @param {number} rate */
    page_open_sound: function (rate) {
        Module.SDL2 = Object.assign(Module.SDL2 || {}, { audioContext: Module.sound.open(rate) });
    },
    /** @param {number} name */
    page_fetch_sound: function (name) {
        Module.sound.fetch(UTF8ToString(name));
    },
    /** @param {number} name @param {number} sizeAt */
    page_take_sound: function (name, sizeAt) {
        return bytesForC(Module.sound.take(UTF8ToString(name)), sizeAt);
    },
});
