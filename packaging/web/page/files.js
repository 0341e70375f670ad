// The game's files.
//
// Each is one item of localStorage: its stamp, a colon and its bytes. Only that store has taken a
// write by the time the call returns, so a tab may close at any moment, and every tab sees the same
// files. But it holds only five million letters. So the bytes of replays and skins move on to the
// shelf, in IndexedDB, and once they are safe there the item keeps only the stamp.
import { Shelf } from "./shelf.js";

const PREFIX = "dino-runner/";
const PASSING = /^(dropped|pictures)\//; // kept only until the tab closes
const STAYS_WHOLE = /\.(ini|txt)$/; // another tab must be able to read these at once
const STRAY_AFTER_MS = 60000;

/** Each byte as a letter. @param {Uint8Array} bytes */
function toText(bytes) {
    const STEP = 8192;
    let text = "";
    for (let at = 0; at < bytes.length; at += STEP) text += String.fromCharCode(...bytes.subarray(at, at + STEP));
    return text;
}

/** @param {string} text */
function toBytes(text) {
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
}

/** It begins with the time, and no two are alike. */
export function newStamp() {
    return `${Date.now()}-${Math.random().toString(36).slice(2)}`;
}

function storageIfAllowed() {
    try {
        return localStorage ?? undefined;
    } catch {
        return undefined;
    }
}

export class Files {
    #storage = storageIfAllowed();
    #shelf = new Shelf();
    /** @type {Map<string, {stamp: string, bytes: Uint8Array<ArrayBuffer>}>} */
    #inMemory = new Map();
    #tidied = Promise.resolve();
    #tidyIsQueued = false;

    /** The files then last only until the tab closes. */
    get refused() {
        return !this.#storage;
    }

    async open() {
        if (this.refused) return;
        addEventListener("storage", () => this.tidy());
        addEventListener("pageshow", () => this.tidy()); // it heard nothing while it was frozen
        await this.#shelf.load().catch(() => {});
        this.tidy();
    }

    /** @param {string} path */
    stamp(path) {
        return this.#find(path)?.stamp;
    }

    /** @param {string} path */
    read(path) {
        const file = this.#find(path);
        return file && ("bytes" in file ? file.bytes : toBytes(file.text));
    }

    /** Gives the reason if it fails. @param {string} path @param {Uint8Array<ArrayBuffer>} bytes */
    write(path, bytes) {
        if (!this.#storage || PASSING.test(path)) {
            this.#inMemory.set(path, { stamp: newStamp(), bytes });
            return undefined;
        }
        this.tidy();
        try {
            this.#storage.setItem(PREFIX + path, `${newStamp()}:${toText(bytes)}`);
            return undefined;
        } catch (error) {
            const full = error instanceof DOMException && error.name === "QuotaExceededError";
            return full ? "the browser's storage for this site is full" : String(error);
        }
    }

    /** @param {string} path */
    remove(path) {
        this.#inMemory.delete(path);
        this.#storage?.removeItem(PREFIX + path);
    }

    /** The paths of all that lies in a folder, however deep. @param {string} folder */
    below(folder) {
        return [...this.#inMemory.keys(), ...this.#storedPaths()].filter((path) => path.startsWith(`${folder}/`));
    }

    /** Its names, in order. A folder's ends in a slash. @param {string} folder */
    list(folder) {
        const names = this.below(folder).map((path) => path.slice(folder.length + 1).replace(/\/.*/, "/"));
        return [...new Set(names)].sort();
    }

    /** Brings the shelf in step, soon. If it fails, the files simply stay whole in localStorage. */
    tidy() {
        if (!this.#tidyIsQueued) this.#tidied = this.#tidied.then(() => this.#tidyNow()).catch(() => {});
        this.#tidyIsQueued = true;
        return this.#tidied;
    }

    #storedPaths() {
        const keys = Object.keys(this.#storage ?? {});
        return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    }

    /** `text` is missing once the bytes are on the shelf. @param {string} path */
    #item(path) {
        const item = this.#storage?.getItem(PREFIX + path);
        if (!item) return undefined;
        const colon = item.indexOf(":");
        return colon < 0 ? { stamp: item } : { stamp: item.slice(0, colon), text: item.slice(colon + 1) };
    }

    /** A file that another tab has shelved is missing until it has been loaded. @param {string} path */
    #find(path) {
        const item = this.#item(path);
        if (!item) return this.#inMemory.get(path);
        if (item.text !== undefined) return item;
        const bytes = this.#shelf.get(item.stamp);
        return bytes && { stamp: item.stamp, bytes };
    }

    async #tidyNow() {
        this.#tidyIsQueued = false;
        if (!this.#storage) return;
        await this.#shelf.load();
        const items = this.#storedPaths().flatMap((path) => {
            const item = this.#item(path);
            return item ? [{ path, ...item }] : [];
        });

        // A young stray may be another tab's, whose item this tab has not seen yet.
        const inUse = new Set(items.map((item) => item.stamp));
        await this.#shelf.keepOnly((stamp) => inUse.has(stamp) || Date.now() - parseInt(stamp) < STRAY_AFTER_MS);

        const moving = items.filter((item) => item.text && !STAYS_WHOLE.test(item.path));
        await this.#shelf.put(moving.map((item) => [item.stamp, toBytes(item.text ?? "")]));
        for (const { path, stamp } of moving) {
            if (this.#item(path)?.stamp === stamp) this.#storage.setItem(PREFIX + path, stamp);
        }
    }
}
