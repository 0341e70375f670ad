// The sound device, which SDL is given ready made, and the sounds' files.

const FETCHES_AT_ONCE = 4;
const RETRY_MS = 5000;

export class Sound {
    /** @type {AudioContext | undefined} */
    #context;
    #awake = false;
    /** @type {Map<string, Uint8Array>} */
    #arrived = new Map();
    /** @type {Promise<void>[]} */
    #fetches = [];

    /** At the game's own rate, so that the browser does any resampling. @param {number} sampleRate */
    open(sampleRate) {
        if (typeof AudioContext === "undefined") return undefined;
        const context = (this.#context = new AudioContext({ sampleRate }));
        this.#awake = true;
        // A browser starts sound only inside a press. For a finger, that is when it lifts.
        for (const type of ["keydown", "mousedown", "touchend"]) {
            addEventListener(type, () => {
                if (context.state !== "running") context.resume();
                this.#awake = true;
            }, true);
        }
        return context;
    }

    /** A device that plays silence costs as much as one that plays music. @param {boolean} awake */
    setAwake(awake) {
        if (awake === this.#awake) return;
        this.#awake = awake;
        if (awake) this.#context?.resume();
        else this.#context?.suspend();
    }

    /** Each waits for an earlier one, so that the first asked for come first. @param {string} name */
    fetch(name) {
        const earlier = this.#fetches.at(-FETCHES_AT_ONCE) ?? Promise.resolve();
        this.#fetches.push(earlier.then(() => this.#fetchUntilItComes(name)));
    }

    fetched() {
        return Promise.all(this.#fetches);
    }

    /** Gives a file once, if it has come. @param {string} name */
    take(name) {
        const bytes = this.#arrived.get(name);
        this.#arrived.delete(name);
        return bytes;
    }

    /** @param {string} name */
    async #fetchUntilItComes(name) {
        for (;;) {
            try {
                const response = await fetch(new URL(`sounds/${name}`, import.meta.url), { priority: "low" });
                if (response.ok) this.#arrived.set(name, new Uint8Array(await response.arrayBuffer()));
                return;
            } catch {
                await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
            }
        }
    }
}
