// The game's files.
//
// Each is one item of localStorage: its stamp, a colon and its bytes. Only that store has taken a
// write by the time the call returns, so a tab may close at any moment, and every tab sees the same
// files. But it holds only five million letters. So the bytes of most files move on to the
// shelf, in IndexedDB, and once they are safe there the item keeps only the stamp. A file that has
// no room in localStorage goes straight to the shelf, and its stamp has a mark until it has arrived.
import { Shelf } from "./shelf.js";

const PREFIX = "dino-runner/";
const PASSING = /^(dropped|pictures)\//; // kept only until the tab closes
const STAYS_WHOLE = /\.(ini|txt)$/; // another tab must be able to read these at once
const WHOLE_MAX = 200000;
const STORAGE_MAX = 5e6;
const ON_ITS_WAY = ">";
const RETRY_MS = 5000;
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

/** @param {unknown} error */
function reasonOf(error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return full ? "the browser's storage for this site is full" : String(error);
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
    #warn;

    /** @param {(text: string) => void} warn hears of a file that was taken, and then found no room */
    constructor(warn) {
        this.#warn = warn;
    }

    /** The files then last only until the tab closes. */
    get refused() {
        return !this.#storage;
    }

    async open() {
        if (this.refused) return;
        addEventListener("storage", () => this.tidy());
        addEventListener("pageshow", () => this.tidy()); // it heard nothing while it was frozen
        // Making the shelf is slow, and a first visit need not wait for it.
        if (this.#storedPaths().length === 0) return;
        await this.#shelf.load().catch(() => {});
        this.tidy();
        navigator.storage?.persist(); // or the browser may erase them when the disk runs short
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
        const stamp = newStamp();
        if (bytes.length < STORAGE_MAX && !this.#setItem(path, `${stamp}:${toText(bytes)}`)) return undefined;
        const failure = this.#setItem(path, stamp + ON_ITS_WAY);
        if (!failure) this.#send(path, stamp, bytes);
        return failure;
    }

    /** @param {string} path */
    remove(path) {
        this.#inMemory.delete(path);
        this.#storage?.removeItem(PREFIX + path);
    }

    /** The paths of all that lies in a folder, however deep. @param {string} folder */
    below(folder) {
        const paths = new Set([...this.#inMemory.keys(), ...this.#storedPaths()]);
        return [...paths].filter((path) => path.startsWith(`${folder}/`));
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

    /** Gives the reason if it fails. @param {string} path @param {string} item */
    #setItem(path, item) {
        try {
            this.#storage?.setItem(PREFIX + path, item);
            return undefined;
        } catch (error) {
            return reasonOf(error);
        }
    }

    /**
     * It starts at once, since the tab may be closing. Taking the mark off tells the other tabs.
     * @param {string} path @param {string} stamp @param {Uint8Array<ArrayBuffer>} bytes
     */
    async #send(path, stamp, bytes) {
        this.#inMemory.set(path, { stamp, bytes });
        while (this.#item(path)?.stamp === stamp) {
            try {
                await this.#shelf.put([[stamp, bytes]]);
                if (this.#item(path)?.stamp === stamp) this.#setItem(path, stamp);
                break;
            } catch (error) {
                this.#warn(`Cannot save ${path.replace(/.*\//, "")}: ${reasonOf(error)}`);
                await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
            }
        }
        if (this.#inMemory.get(path)?.stamp === stamp) this.#inMemory.delete(path);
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
        if (colon < 0) return { stamp: item.replace(ON_ITS_WAY, "") };
        return { stamp: item.slice(0, colon), text: item.slice(colon + 1) };
    }

    /** A file that another tab has shelved is missing until it has been loaded. @param {string} path */
    #find(path) {
        const item = this.#item(path);
        const unsaved = this.#inMemory.get(path);
        if (!item || item.stamp === unsaved?.stamp) return unsaved;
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

        const moving = items.filter(({ path, text }) => text && (!STAYS_WHOLE.test(path) || text.length > WHOLE_MAX));
        await this.#shelf.put(moving.map((item) => [item.stamp, toBytes(item.text ?? "")]));
        for (const { path, stamp } of moving) {
            if (this.#item(path)?.stamp === stamp) this.#storage.setItem(PREFIX + path, stamp);
        }
    }
}
