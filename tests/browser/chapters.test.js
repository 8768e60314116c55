// Every chapter is the same program in the browser as in a window.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { book, chapters, nativeFrame, openSite, shows } from "./site.js";

const site = await openSite();
after(() => site.close());

for (const { name, wasm, tour } of chapters) {
    test(`${name} ends its tour on the same pixels as natively`, () =>
        site.visit("setup.html", {}, async (page) => {
            const play = async ([base, wasm, replay]) => {
                const { Engine } = await import(`${base}live/engine.js`);
                const engine = await Engine.load(base + wasm);
                engine.start("replay", replay, 0);
                engine.runTo(engine.call.furthest_frame());
                const canvas = document.body.appendChild(document.createElement("canvas"));
                Object.assign(canvas, { width: engine.width, height: engine.height });
                canvas.getContext("2d").putImageData(engine.draw(), 0, 0);
            };
            await page.evaluate(play, [site.base, wasm, fs.readFileSync(tour, "utf8")]);
            assert.ok(await shows(page.locator("canvas"), nativeFrame(name, tour)));
        }));

    test(`${name} is at most 100 KB gzipped`, () => {
        const { length } = gzipSync(fs.readFileSync(path.join(book, wasm)));
        assert.ok(length <= 100_000, `${length} bytes`);
    });
}
