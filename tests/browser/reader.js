// What a reader does to a figure, and the pages that have any.

import fs from "node:fs";
import path from "node:path";

import { book } from "./site.js";

export { ON_ITS_SIDE, fingers, middle } from "./chromium.js";
export const CALM = { reducedMotion: "reduce" };

export const pagesWithFigures = fs
    .readdirSync(book, { recursive: true })
    .filter((file) => file.endsWith(".html") && file !== "print.html")
    .filter((file) => fs.readFileSync(path.join(book, file), "utf8").includes('<figure class="demo'));

export const click = (figure, name) => figure.getByRole("button", { name, exact: true }).click();
export const flip = (figure, name) => figure.getByRole("switch", { name }).click();
export const verdict = (figure, text) => figure.locator(".verdict", { hasText: text }).waitFor();

/** Runs `use` in the page, on the live figure's own object. */
export async function inside(figure, use, argument) {
    const live = await figure.evaluateHandle(async (root) => {
        const { figureAt } = await import(new URL("figures.js", document.querySelector('script[src$="live/main.js"]').src));
        return figureAt(root);
    });
    return live.evaluate(use, argument);
}

export const frame = (figure) => inside(figure, ({ now }) => now.frame);

/** Where a pixel of the whole picture is on the screen. */
export function onScreen(figure, x, y) {
    const place = ({ picture: { box, area } }, [x, y]) => {
        const { left, top, width } = box.getBoundingClientRect();
        return { x: left + ((x + 0.5 - area.x) * width) / area.width, y: top + ((y + 0.5 - area.y) * width) / area.width };
    };
    return inside(figure, place, [x, y]);
}

export async function drag(page, from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
}
