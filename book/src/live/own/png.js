// Reads and writes PNG files with the desktop's own code, which is in shared/png-web. A canvas could
// do both, but it changes colours.

import { Picture } from "./picture.js";

/** @import { Bytes } from "./editor.js" */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
    const response = await fetch(new URL("png.wasm", import.meta.url));
    return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * An instance never gives memory back, so each job has a new one.
 * @param {number} length The size of its buffer.
 * @returns {Promise<{ call: Record<string, (...numbers: number[]) => number>, buffer: () => Bytes }>}
 */
async function start(length) {
    const { exports } = await WebAssembly.instantiate(await (compiled ??= compile()));
    const call = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
    const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    call.resize(length);
    return { call, buffer: () => new Uint8Array(memory.buffer, call.address(), call.length()) };
}

/**
 * Throws if the file is refused.
 * @param {Bytes} file
 * @returns {Promise<Picture>}
 */
export async function decode(file) {
    const { call, buffer } = await start(file.length);
    buffer().set(file);
    const width = call.decode();
    const bytes = buffer();
    if (width === 0) throw new Error(new TextDecoder().decode(bytes));
    const stride = width * 4;
    /** @type {(_: unknown, y: number) => Uint32Array} */
    const row = (_, y) => new Uint32Array(bytes.slice(y * stride, (y + 1) * stride).buffer);
    return new Picture(Array.from({ length: bytes.length / stride }, row));
}

/**
 * @param {Picture} picture
 * @returns {Promise<Bytes>}
 */
export async function encode({ width, height, rows }) {
    const { call, buffer } = await start(width * height * 4);
    const bytes = buffer();
    rows.forEach((row, y) => bytes.set(new Uint8Array(row.buffer), y * width * 4));
    call.encode(width, height);
    return buffer().slice();
}
