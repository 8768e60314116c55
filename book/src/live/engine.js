// A chapter's WebAssembly, with strings and pictures in place of addresses.
// The other side of each call is in shared/web/src/exports.rs.

/** @typedef {Record<string, (...numbers: (number | boolean)[]) => number>} Exports */
/** @typedef {{ name: string, text: string }} Fact */
/** @typedef {{ id: string, label: string }} Name */
/** @typedef {Name & { kind: string, value: string, least: number, most: number, options: Name[] }} Control */

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();

/**
 * @param {string} url
 * @returns {Promise<Response>}
 */
export async function download(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return response;
}

export class Engine {
    /**
     * A new instance of the chapter at `url`, which is downloaded and compiled only once.
     * @param {string} url
     * @returns {Promise<Engine>}
     */
    static async load(url) {
        // Compiling from bytes works even where the server gives the wrong content type.
        const compile = async () => WebAssembly.compile(await (await download(url)).arrayBuffer());
        const module = modules.get(url) ?? compile();
        modules.set(url, module);
        return new Engine(await WebAssembly.instantiate(await module));
    }

    /** @param {WebAssembly.Instance} instance */
    constructor(instance) {
        /** The exports that take and give only numbers can be called on this directly. */
        this.call = /** @type {Exports} */ (instance.exports);
        this.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
        this.call.main(0, 0);

        const rows = this.read("describe").split("\n").map((line) => line.split("\t"));
        /** @type {(kind: string) => Fact[]} */
        const facts = (kind) =>
            rows.filter((row) => row[0] === kind).map(([, name, text]) => ({ name, text }));
        const [chapter, size] = [facts("chapter")[0], facts("size")[0]];
        this.name = chapter.name;
        this.width = Number(size.name);
        this.height = Number(size.text);
        this.controls = facts("control");
        this.buttons = facts("button");
    }

    /** @returns {boolean} Whether it shows a diagram, and not a game. A chapter can have both. */
    get isStill() {
        return Boolean(this.call.is_still());
    }

    /** @returns {{ pitfalls: Fact[], controls: Control[] }} What the open view declares. */
    get view() {
        /** @type {{ pitfalls: Fact[], controls: Control[] }} */
        const { pitfalls, controls } = { pitfalls: [], controls: [] };
        for (const line of this.read("view").split("\n").slice(0, -1)) {
            const [kind, id, label, value, least, most] = line.split("\t");
            if (kind === "pitfall") pitfalls.push({ name: id, text: label });
            else if (kind === "option") controls.at(-1)?.options.push({ id, label });
            else controls.push({ kind, id, label, value, least: Number(least), most: Number(most), options: [] });
        }
        return { pitfalls, controls };
    }

    /**
     * Calls an export that takes text.
     * @param {string} name
     * @param {string} text
     * @param {...(number | boolean)} numbers
     */
    send(name, text, ...numbers) {
        const bytes = new TextEncoder().encode(text);
        const address = this.call.resize_text(bytes.length);
        new Uint8Array(this.memory.buffer, address, bytes.length).set(bytes);
        this.call[name](...numbers);
    }

    /**
     * Calls an export that gives text, after sending it any `text`.
     * @param {string} name
     * @param {string} text
     * @returns {string}
     */
    read(name, text = "") {
        this.send(name, text);
        const [address, length] = [this.call.text_address(), this.call.text_length()];
        return new TextDecoder().decode(new Uint8Array(this.memory.buffer, address, length));
    }

    /**
     * Starts afresh, and runs to `frame`. If `text` is refused this throws, and nothing changes.
     * @param {"replay" | "arrangement"} kind
     * @param {string} text
     * @param {number} frame
     */
    start(kind, text, frame) {
        const error = this.read(`start_${kind}`, text);
        if (error) throw new Error(error);
        this.runTo(frame);
    }

    /** @param {number} frame */
    runTo(frame) {
        while (this.call.frame() < frame) this.call.step();
    }

    /**
     * Draws the scene. The result is good only until the next call.
     * @returns {ImageData}
     */
    draw() {
        const address = this.call.draw();
        const bytes = new Uint8ClampedArray(this.memory.buffer, address, this.width * this.height * 4);
        return new ImageData(bytes, this.width, this.height);
    }
}
