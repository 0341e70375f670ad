// What passes between the game and the world outside: links, the clipboard, drops and downloads.
import { newStamp } from "./files.js";
import { News } from "./turns.js";

const DROP_MAX_MB = 32;
const DROP_MAX_FILES = 2000;
const DOWNLOAD_WITHIN_MS = 60000;

/** @param {FileSystemEntry} entry @returns {AsyncGenerator<[string, File]>} */
async function* filesBelow(entry) {
    if (entry.isFile) {
        const file = /** @type {FileSystemFileEntry} */ (entry);
        yield [entry.fullPath, await new Promise((resolve, reject) => file.file(resolve, reject))];
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        if (entries.length === 0) return;
        for (const each of entries) if (!each.name.startsWith(".")) yield* filesBelow(each);
    }
}

export class Exchange {
    #files;
    #turns;

    /** @param {import("./files.js").Files} files @param {import("./turns.js").Turns} turns */
    constructor(files, turns) {
        this.#files = files;
        this.#turns = turns;
        this.#readLink();
        addEventListener("hashchange", () => this.#readLink());
        addEventListener("paste", (event) => turns.tell(News.TEXT, event.clipboardData?.getData("text")));
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            if (!event.dataTransfer) return;
            this.#takeDrop(event.dataTransfer).catch((error) => turns.tell(News.WARNING, error.message));
        });
    }

    /** Where the browser keeps its clipboard to itself, the player copies by hand. @param {string} text */
    async copy(text) {
        try {
            await navigator.clipboard.writeText(text);
        } catch {
            prompt("Copy this, and send it to a friend:", text);
        }
    }

    async paste() {
        let text;
        try {
            text = await navigator.clipboard.readText();
        } catch {
            text = prompt("Paste the challenge here:");
        }
        if (text !== null) this.#turns.tell(News.TEXT, text);
    }

    /** @param {string} path */
    download(path) {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([this.#files.read(path) ?? ""], { type: "application/octet-stream" }));
        link.download = path.replace(/.*\//, "");
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_WITHIN_MS);
        if (path.startsWith("pictures/")) this.#files.remove(path);
    }

    #readLink() {
        if (location.hash.length > 1) this.#turns.tell(News.TEXT, location.hash.slice(1));
    }

    /** @param {DataTransfer} dropped */
    async #takeDrop(dropped) {
        const entry = [...dropped.items].find((item) => item.kind === "file")?.webkitGetAsEntry();
        const file = dropped.files[0];
        if (entry?.isDirectory) return this.#takeSkin(entry);
        if (!file) return this.#turns.tell(News.TEXT, dropped.getData("text"));
        if (file.size > DROP_MAX_MB * 1e6) throw new Error(`${file.name}: it is over the limit of ${DROP_MAX_MB} MB`);
        const bytes = new Uint8Array(await file.arrayBuffer());
        this.#removeAll(this.#files.starting("dropped/"));
        this.#files.write(`dropped/${file.name}`, bytes);
        this.#turns.tell(News.DROP, `dropped/${file.name}`);
    }

    /** A page cannot go back to a folder, so it keeps a copy, of one skin. @param {FileSystemEntry} folder */
    async #takeSkin(folder) {
        const found = [];
        let size = 0;
        for await (const [path, file] of filesBelow(folder)) {
            size += file.size;
            if (found.push({ path, file }) > DROP_MAX_FILES || size > DROP_MAX_MB * 1e6) {
                throw new Error(`${folder.name}: a skin may have ${DROP_MAX_FILES} files and ${DROP_MAX_MB} MB`);
            }
        }
        if (found.length === 0) throw new Error(`${folder.name}: the folder is empty`);

        const earlier = this.#files.starting("skins/");
        const home = `skins/${newStamp()}`;
        try {
            for (const { path, file } of found) await this.#store(home + path, file);
        } catch (error) {
            this.#removeAll(this.#files.starting(`${home}/`));
            throw error;
        }
        this.#removeAll(earlier);
        this.#turns.tell(News.DROP, home + folder.fullPath);
    }

    /** @param {string} path @param {File} file */
    async #store(path, file) {
        const failure = this.#files.write(path, new Uint8Array(await file.arrayBuffer()));
        if (failure) throw new Error(`${file.name}: ${failure}`);
    }

    /** @param {string[]} paths */
    #removeAll(paths) {
        for (const path of paths) this.#files.remove(path);
    }
}
