// The game's files.
//
// Each is one item of localStorage: its stamp, a colon and its bytes. Only that store has taken a
// write by the time the call returns, so a tab may close at any moment, and every tab sees the same
// files. But it holds only five million letters. So the bytes of most files move on to the
// shelf, in IndexedDB, and once they are safe there the item keeps only the stamp. A file that has
// no room in localStorage goes straight to the shelf. Until it has arrived its stamp has a mark, and
// the item that it replaces stands behind that, to be read if it never does.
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
    for (let at = 0; at < bytes.length; at += STEP) {
        text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + STEP));
    }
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

/** @param {string} path @param {string} text */
function belongsOnShelf(path, text) {
    return !STAYS_WHOLE.test(path) || text.length > WHOLE_MAX;
}

/**
 * `text` is missing once the bytes are on the shelf.
 * @param {string} item @returns {{stamp: string, text?: string, earlier?: string}}
 */
function parseItem(item) {
    const end = item.search(/[:>]/);
    if (end < 0) return { stamp: item };
    const [stamp, rest] = [item.slice(0, end), item.slice(end + 1)];
    return item[end] === ON_ITS_WAY ? { stamp, earlier: rest } : { stamp, text: rest };
}

export class Files {
    #storage = storageIfAllowed();
    #shelf = new Shelf();
    /** @type {Map<string, {stamp: string, bytes: Uint8Array<ArrayBuffer>}>} */
    #inMemory = new Map();
    /** Kept here too, since localStorage is slow to list thousands. */
    #paths = new Set(this.#storedPaths());
    /** Removed here, but left stored while a file that may take their place is on its way. */
    #leaving = new Set(/** @type {string[]} */ ([]));
    #onTheirWay = 0;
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
        addEventListener("storage", ({ key }) => this.#hearOf(key));
        // A tab that is out of sight may be frozen, and hear nothing.
        document.addEventListener("visibilitychange", () => document.hidden || this.#hearOf(null));
        if (this.#paths.size === 0) return; // making the shelf is slow, and a first visit need not wait
        navigator.storage?.persist(); // or the browser may erase them when the disk runs short
        await this.#shelf.loadAll().catch(() => {});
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
        const stamp = newStamp();
        if (!this.#storage || PASSING.test(path)) {
            this.#inMemory.set(path, { stamp, bytes });
        } else {
            const earlier = this.#safeItem(path);
            const text = bytes.length < STORAGE_MAX ? toText(bytes) : undefined;
            const isWhole = text !== undefined && !this.#setItem(path, `${stamp}:${text}`);
            const failure = isWhole ? undefined : this.#setItem(path, stamp + ON_ITS_WAY + earlier);
            if (failure) return failure;
            this.#inMemory.delete(path);
            if (isWhole) this.#shelf.drop(parseItem(earlier).stamp);
            if (!isWhole) this.#sendToShelf(path, stamp, bytes);
            else if (belongsOnShelf(path, text)) this.#shelve(path, stamp, bytes).catch(() => {});
        }
        this.#leaving.delete(path);
        this.#paths.add(path);
        return undefined;
    }

    /** @param {string} path */
    remove(path) {
        const unsaved = this.#inMemory.delete(path);
        this.#paths.delete(path);
        this.#leaving.add(path);
        if (unsaved || this.#onTheirWay === 0) this.#erase(path);
    }

    /** The paths that begin so. @param {string} start */
    starting(start) {
        return [...this.#paths].filter((path) => path.startsWith(start));
    }

    /**
     * The names in a folder that begin so, in order. A folder's ends in a slash.
     * @param {string} folder @param {string} start
     */
    list(folder, start) {
        const names = this.starting(`${folder}/${start}`).map((path) => path.slice(folder.length + 1));
        return [...new Set(names.map((name) => name.replace(/\/.*/, "/")))].sort();
    }

    /** Finishes what tabs left undone as they closed. If it fails, their files stay whole in localStorage. */
    async tidy() {
        if (this.#storage) await this.#shelf.prepare(); // a tab that is closing has no time for it
        const items = this.#storedPaths().map((path) => ({ path, stamp: "", text: "", ...this.#item(path) }));
        // A young stray may be another tab's, whose item this tab has not seen yet.
        const inUse = new Set(items.flatMap((item) => [item.stamp, parseItem(item.earlier ?? "").stamp]));
        for (const stamp of this.#shelf.stamps()) {
            if (!inUse.has(stamp) && Date.now() - parseInt(stamp) > STRAY_AFTER_MS) await this.#shelf.drop(stamp);
        }
        await Promise.allSettled(items.map(({ path, stamp, text }) =>
            text && belongsOnShelf(path, text) && this.#shelve(path, stamp, toBytes(text))));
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

    /** @param {string} path */
    #erase(path) {
        const { stamp } = parseItem(this.#safeItem(path));
        this.#leaving.delete(path);
        this.#storage?.removeItem(PREFIX + path);
        this.#shelf.drop(stamp);
    }

    /** @param {string} path @param {string} stamp @param {Uint8Array<ArrayBuffer>} bytes */
    async #shelve(path, stamp, bytes) {
        await this.#shelf.put(stamp, bytes);
        const item = this.#item(path);
        if (item?.stamp === stamp) this.#setItem(path, stamp);
        this.#shelf.drop(item?.stamp === stamp ? parseItem(item.earlier ?? "").stamp : stamp);
    }

    /**
     * For bytes that are nowhere else.
     * @param {string} path @param {string} stamp @param {Uint8Array<ArrayBuffer>} bytes
     */
    async #sendToShelf(path, stamp, bytes) {
        this.#inMemory.set(path, { stamp, bytes });
        this.#onTheirWay++;
        while (this.#item(path)?.stamp === stamp) {
            try {
                await this.#shelve(path, stamp, bytes);
                break;
            } catch (error) {
                this.#warn(`Cannot save ${path.replace(/.*\//, "")}: ${reasonOf(error)}`);
                await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
            }
        }
        if (this.#inMemory.get(path)?.stamp === stamp) this.#inMemory.delete(path);
        if (--this.#onTheirWay === 0) this.#leaving.forEach((each) => this.#erase(each));
    }

    /** Another tab has changed this item, or with null it may have changed any. @param {string | null} key */
    #hearOf(key) {
        if (key === null) {
            this.#paths = new Set([...this.#inMemory.keys(), ...this.#storedPaths()]);
            for (const path of this.#paths) this.#hearOf(PREFIX + path);
        } else if (key.startsWith(PREFIX)) {
            const path = key.slice(PREFIX.length);
            const item = this.#item(path);
            if (item && !this.#leaving.has(path)) this.#paths.add(path);
            else if (!this.#inMemory.has(path)) this.#paths.delete(path);
            if (item && item.text === undefined) this.#shelf.load(item.stamp).catch(() => {});
        }
    }

    #storedPaths() {
        const keys = Object.keys(this.#storage ?? {});
        return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    }

    /** @param {string} path */
    #item(path) {
        const item = this.#storage?.getItem(PREFIX + path);
        return item ? parseItem(item) : undefined;
    }

    /** The newest item whose bytes are stored, or else "". @param {string} path */
    #safeItem(path) {
        const item = this.#storage?.getItem(PREFIX + path) ?? "";
        const { stamp, earlier } = parseItem(item);
        if (earlier === undefined) return item;
        return this.#shelf.get(stamp) ? stamp : earlier;
    }

    /** A file that another tab has shelved is missing until it has been loaded. @param {string} path */
    #find(path) {
        if (this.#leaving.has(path)) return undefined;
        const latest = this.#item(path);
        const unsaved = this.#inMemory.get(path);
        if (!latest || latest.stamp === unsaved?.stamp) return unsaved;
        const { stamp, text } = latest.earlier === undefined ? latest : parseItem(this.#safeItem(path));
        if (text !== undefined) return { stamp, text };
        const bytes = this.#shelf.get(stamp);
        return bytes && { stamp, bytes };
    }
}
