// For the type checker: what Emscripten puts around bridge.js, and what the game.js that it makes
// gives to page.js.
type Rect = [x: number, y: number, w: number, h: number];

interface PageParts {
    files: import("./page/files.js").Files;
    display: import("./page/display.js").Display;
    exchange: import("./page/exchange.js").Exchange;
    sound: import("./page/sound.js").Sound;
    turns: import("./page/turns.js").Turns;
    fail(text: string): void;
}

declare module "*/game.js" {
    type Receiver = (instance: WebAssembly.Instance) => void;
    interface Options extends PageParts {
        canvas: HTMLCanvasElement;
        locateFile(name: string): string;
        instantiateWasm(imports: WebAssembly.Imports, receive: Receiver): object;
    }
    export default function createGame(options: Options): Promise<{ callMain(words: string[]): void }>;
}

declare const Module: PageParts & {
    SDL2?: object;
    _take_browser_turn(cue: number): number;
    _use_browser_idle_time(): boolean;
};
declare const LibraryManager: { library: object };
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare const HEAPU32: Uint32Array;
declare function mergeInto(library: object, functions: object): void;
declare function _malloc(size: number): number;
declare function allocateUTF8(text: string): number;
declare function UTF8ToString(at: number): string;
declare function bytesForC(bytes: Uint8Array | undefined, sizeAt: number): number;
declare function textForC(text: string | undefined): number;

// Only Chromium has it.
interface Navigator {
    keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
