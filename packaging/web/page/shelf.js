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
        setTimeout(() => reject(new Error("IndexedDB does not answer")), OPEN_WITHIN_MS);
    });
}

export class Shelf {
    /** @type {Promise<IDBDatabase> | undefined} */
    #database;
    /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
    #loaded = new Map();

    /** @param {string} stamp */
    get(stamp) {
        return this.#loaded.get(stamp);
    }

    stamps() {
        return [...this.#loaded.keys()];
    }

    async prepare() {
        await this.#store("readonly").catch(() => {});
    }

    async loadAll() {
        const store = await this.#store("readonly");
        const [stamps, all] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
        stamps.forEach((stamp, at) => this.#loaded.set(String(stamp), all[at]));
    }

    /** For what another tab has put there. @param {string} stamp */
    async load(stamp) {
        if (this.#loaded.has(stamp)) return;
        const bytes = await result((await this.#store("readonly")).get(stamp));
        if (bytes) this.#loaded.set(stamp, bytes);
    }

    /** Ends when they are on the disk. @param {string} stamp @param {Uint8Array<ArrayBuffer>} bytes */
    async put(stamp, bytes) {
        await this.#change((store) => store.put(bytes, stamp));
        this.#loaded.set(stamp, bytes);
    }

    /** If it fails, the bytes are only left lying. @param {string} stamp */
    async drop(stamp) {
        if (this.#loaded.delete(stamp)) await this.#change((store) => store.delete(stamp)).catch(() => {});
    }

    /** @param {IDBTransactionMode} mode */
    async #store(mode) {
        const forget = () => (this.#database = undefined);
        if (!this.#database) (this.#database = openDatabase()).catch(forget);
        const database = await this.#database;
        database.onclose = forget;
        return database.transaction("shelf", mode, { durability: "strict" }).objectStore("shelf");
    }

    /** @param {(store: IDBObjectStore) => void} change */
    async #change(change) {
        const store = await this.#store("readwrite");
        change(store);
        store.transaction.commit(); // without waiting to hear back from a tab that may have closed
        await new Promise((resolve, reject) => {
            store.transaction.oncomplete = resolve;
            store.transaction.onabort = () => reject(store.transaction.error);
        });
    }
}
