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

test("a page is told the open view's controls, with ids apart from labels", () =>
    site.visit("setup.html", {}, async (page) => {
        const declared = (chapter, replay) => {
            const read = async ([base, wasm, replay]) => {
                const { Engine } = await import(`${base}live/engine.js`);
                const engine = await Engine.load(base + wasm);
                engine.start("replay", replay, 1);
                return engine.view.controls;
            };
            return page.evaluate(read, [site.base, chapters.find(({ name }) => name === chapter).wasm, replay]);
        };
        const controls = await declared("sprite-masks", "set view boxes\n1 press x");
        const [tabs, slider] = ["tabs", "slider"].map((kind) => controls.find((each) => each.kind === kind));
        assert.deepEqual(controls.map(({ id }) => id), ["view", "rival", "player", "time"]);
        assert.deepEqual([tabs.value, tabs.options.map(({ id }) => id)], ["boxes", ["pixels", "bits", "boxes", "fight"]]);
        assert.deepEqual(slider, { kind: "slider", id: "time", label: "frame", value: "11", least: 0, most: 26, options: [] });

        const [switches] = await declared("game-feel", "set off carry\n1 press 7");
        assert.deepEqual([switches.kind, switches.value, switches.options.length], ["switches", "carry,corner", 7]);
    }));

test("a chapter's source page shows the taught function before the wrong one", () => {
    const page = fs.readFileSync(path.join(book, "source/point-rect.html"), "utf8");
    const places = ["pub fn point_in_rect", "pub struct Rules", "// Wrong:", "fn draw("].map((code) => page.indexOf(code));
    assert.ok(places[0] > 0, "the library's function is missing");
    assert.deepEqual(places, places.toSorted((a, b) => a - b));
});
