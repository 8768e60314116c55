// Each chapter's download size, and the time that it takes in Chromium to update and draw its tour.

import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { book, chapters, openSite } from "./site.js";

/** A page's clock is coarse, so this times the tour in runs of ten frames. */
async function timeTour([base, wasm, replay]) {
    const { Engine } = await import(`${base}live/engine.js`);
    const engine = await Engine.load(base + wasm);
    const context = new OffscreenCanvas(engine.width, engine.height).getContext("2d");
    engine.start("replay", replay, 0);
    // The browser optimises the code during its first moments, so the tour is timed after a warm-up.
    for (let frame = 0; frame < 100; frame++) engine.draw();
    await new Promise((resolve) => setTimeout(resolve, 500));
    const times = [];
    while (engine.call.frame() < engine.call.furthest_frame()) {
        const start = performance.now();
        for (let frame = 0; frame < 10; frame++) {
            engine.call.step();
            context.putImageData(engine.draw(), 0, 0);
            engine.read("caption");
        }
        times.push((performance.now() - start) / 10);
    }
    return times.sort((a, b) => a - b);
}

const site = await openSite();
for (const { name, wasm, tour } of chapters) {
    const size = gzipSync(fs.readFileSync(path.join(book, wasm))).length / 1000;
    const run = (page) => page.evaluate(timeTour, [site.base, wasm, fs.readFileSync(tour, "utf8")]);
    const times = await site.visit("setup.html", {}, run);
    const [median, slowest] = [times[times.length >> 1], times.at(-1)];
    const share = ((slowest * 60) / 10).toFixed(0);
    console.log(
        `${name.padEnd(14)} ${size.toFixed(1)} KB, median ${median.toFixed(2)} ms, slowest ${slowest.toFixed(2)} ms (${share}% of 1/60 s)`,
    );
}
await site.close();
