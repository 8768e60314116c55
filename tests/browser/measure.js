// Each chapter's download size, and the time that it takes in Chromium to update and draw its tour.
// Then how quickly the slowest figure answers.

import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { CALM, inside, middle } from "./reader.js";
import { book, chapters, liveFigure, openSite } from "./site.js";

/** A page's clock is coarse, so this times the tour in runs of ten frames. */
async function timeTour([base, wasm, replay]) {
    const { Engine } = await import(`${base}live/engine.js`);
    const engine = await Engine.load(base + wasm);
    engine.attempt("start_replay", replay);
    const { whole, furthest } = engine.draw().description;
    const context = new OffscreenCanvas(whole.width, whole.height).getContext("2d");
    // The browser optimises the code during its first moments, so the tour is timed after a warm-up.
    for (let frame = 0; frame < 100; frame++) engine.draw();
    await new Promise((resolve) => setTimeout(resolve, 500));
    const times = [];
    while (engine.call.frame() < furthest) {
        const start = performance.now();
        for (let frame = 0; frame < 10; frame++) {
            engine.call.step();
            context.putImageData(engine.draw().pixels, 0, 0);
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

/** In the page: the time from each press until it has been answered, and each wait between the page's turns. */
function watchDelays() {
    window.delays = { presses: [], gaps: [] };
    addEventListener("click", ({ timeStamp }) => window.delays.presses.push(performance.now() - timeStamp));
    let last = performance.now();
    const note = () => (window.delays.gaps.push(performance.now() - last), (last = performance.now()), setTimeout(note));
    note();
}

await site.visit("broad-phase.html#figure=1&count=4000&method=all-pairs", CALM, async (page) => {
    const figure = await liveFigure(page);
    await figure.locator(".verdict", { hasText: "7,998,000" }).waitFor();
    const timeUpdates = ({ engine }) =>
        Array.from({ length: 130 }, () => {
            const start = performance.now();
            engine.call.step();
            return performance.now() - start;
        }).sort((a, b) => a - b);
    const updates = await inside(figure, timeUpdates);
    await page.evaluate(watchDelays);
    const play = await middle(figure.getByRole("button", { name: "Play" }));
    for (let press = 0; press < 20; press++) {
        await page.mouse.click(play.x, play.y);
        await page.waitForTimeout(200 + 13 * press);
    }
    await figure.getByRole("button", { name: "Debug" }).click();
    const pauses = await page.evaluate(() => ((window.delays.gaps = []), window.delays.presses.filter((_, n) => n % 2)));
    for (const frame of ["59", "119"]) {
        // Finding a control by its role is slow enough to count as a block, so this uses selectors.
        await figure.locator(".drawer input").fill(frame);
        await page.waitForFunction(() => document.querySelector(".bar button").textContent === "Play", null, { polling: 200, timeout: 120_000 });
    }
    const gaps = await page.evaluate(() => window.delays.gaps);
    const longest = (times) => `${Math.max(...times).toFixed(0)} ms (${(Math.max(...times) / updates[65]).toFixed(1)} median updates)`;
    console.log(`4,000 boxes, all pairs: the median update takes ${updates[65].toFixed(0)} ms, and the slowest ${updates.at(-1).toFixed(0)}`);
    console.log(`slowest of ${pauses.length} answers to Pause: ${longest(pauses)}; longest block in a seek: ${longest(gaps)}`);
});
await site.close();
