// Bytes in IndexedDB, each under a stamp and never changed, with a copy in memory to read at once.

const OPEN_WITHIN_MS = 5000;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
    return new Promise((resolve, reject) => {
        const request = indexedDB.open("dino-runner");
        request.onupgradeneeded = () => request.result.createObjectStore("shelf");
        result(request).then(resolve, reject);
        setTimeout(reject, OPEN_WITHIN_MS);
    });
}

export class Shelf {
    /** @type {IDBDatabase | undefined} */
    #database;
    /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
    #loaded = new Map();

    /** @param {string} stamp */
    get(stamp) {
        return this.#loaded.get(stamp);
    }

    /** Reads whatever has been put there since the last time, by any tab. */
    async load() {
        const store = await this.#store("readonly");
        const stamps = (await result(store.getAllKeys())).map(String);
        const missing = stamps.filter((stamp) => !this.#loaded.has(stamp));
        await Promise.all(missing.map(async (stamp) => this.#loaded.set(stamp, await result(store.get(stamp)))));
    }

    /** Ends when all of them are on the disk. @param {[string, Uint8Array<ArrayBuffer>][]} entries */
    async put(entries) {
        await this.#change(entries, (store, [stamp, bytes]) => store.put(bytes, stamp));
        for (const [stamp, bytes] of entries) this.#loaded.set(stamp, bytes);
    }

    /** @param {(stamp: string) => boolean} isWanted */
    async keepOnly(isWanted) {
        const strays = [...this.#loaded.keys()].filter((stamp) => !isWanted(stamp));
        await this.#change(strays, (store, stamp) => store.delete(stamp));
        for (const stamp of strays) this.#loaded.delete(stamp);
    }

    /** @param {IDBTransactionMode} mode */
    async #store(mode) {
        this.#database ??= await openDatabase();
        this.#database.onclose = () => (this.#database = undefined);
        return this.#database.transaction("shelf", mode, { durability: "strict" }).objectStore("shelf");
    }

    /** @template T @param {T[]} things @param {(store: IDBObjectStore, thing: T) => void} change */
    async #change(things, change) {
        if (things.length === 0) return;
        const store = await this.#store("readwrite");
        for (const thing of things) change(store, thing);
        store.transaction.commit(); // without waiting to hear back from a tab that may have closed
        await new Promise((resolve, reject) => {
            store.transaction.oncomplete = resolve;
            store.transaction.onabort = () => reject(store.transaction.error);
        });
    }
}
