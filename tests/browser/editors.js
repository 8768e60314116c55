// What a reader does with an editor, and what the native chapter makes of the same file.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

import { root } from "./site.js";

export const STAGE = { page: "platformer-stages.html", chapter: "platformer", flag: "--level", name: "mine.txt" };
export const FIELD = { page: "hit-areas-painting.html", chapter: "hit-areas", flag: "--field", name: "my-park.png" };
export const SPRITE = { page: "sprite-masks.html", chapter: "sprite-masks", flag: "--sprite", name: "mine.png" };

/** Runs the chapter on a file, and gives what it printed, or else its error. */
export function natively({ chapter, flag, name }, contents, ...flags) {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "near-miss-"));
    fs.writeFileSync(path.join(folder, name), contents);
    const run = ["run", "--quiet", "--no-default-features", "--manifest-path", path.join(root, "Cargo.toml")];
    const words = [...run, "--package", chapter, "--", flag, name, ...flags];
    const { status, stdout, stderr } = spawnSync("cargo", words, { cwd: folder, encoding: "utf8" });
    fs.rmSync(folder, { recursive: true });
    return status === 0 ? stdout.trim() : stderr.trim().replace(/^error: /, "");
}

export const ONE_FRAME = ["--headless", "--frames=1", "--trace"];

/** Tries `check` until it passes, or its time is up. */
export async function eventually(check) {
    for (const end = Date.now() + 20_000; Date.now() < end; await new Promise((done) => setTimeout(done, 50))) {
        try {
            return await check();
        } catch {
            // Not yet.
        }
    }
    return check();
}

/** Waits for the page's editor, and gives ways to use it. */
export async function editorOn(page) {
    const box = page.locator(".editor.live");
    const canvas = box.locator("canvas");
    await canvas.evaluate((canvas) => canvas.scrollIntoView({ block: "center" }));
    const press = (name) => box.getByRole("button", { name, exact: true }).click();

    /** Where a point of the grid is on the screen. `columns` is the grid's width, or nothing for a stage. */
    const place = async ([x, y], columns) => {
        const sheet = await box.locator(".sheet").boundingBox();
        const zoom = columns ? sheet.width / columns : 24;
        return { x: sheet.x + (x + 0.5) * zoom, y: sheet.y + (y + 0.5) * zoom };
    };
    return {
        box,
        canvas,
        press,
        place,
        text: box.getByLabel("Your stage, as text"),
        choose: (name) => box.getByRole("radio", { name, exact: true }).check(),
        says: (words) => box.getByRole("status").filter({ hasText: words }).waitFor(),
        async drag(cells, columns) {
            await canvas.evaluate((canvas) => canvas.scrollIntoView({ block: "center" }));
            for (const cell of cells) {
                const { x, y } = await place(cell, columns);
                await page.mouse.move(x, y);
                if (cell === cells[0]) await page.mouse.down();
            }
            await page.mouse.up();
        },
        async open(name, buffer) {
            const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Open")]);
            await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
        },
        async download() {
            // Chromium drops a page's downloads if they come too fast.
            await page.waitForTimeout(150);
            const [download] = await Promise.all([page.waitForEvent("download"), press("Download")]);
            return Object.assign(fs.readFileSync(await download.path()), { name: download.suggestedFilename() });
        },
        /** Waits for the figure to be running on exactly this file. */
        plays: (file) => eventually(async () => assert.ok((await fileInFigure(page)).equals(Buffer.from(file)))),
    };
}

/** A recording holds a copy of the file that it was played on. */
async function fileInFigure(page) {
    const recording = await page.evaluate(async () => {
        const { figureAt } = await import("./live/figures.js");
        const { engine } = await figureAt(document.querySelector(".editor + .demo"));
        engine.call.recording();
        return engine.reply();
    });
    return Buffer.concat([...recording.matchAll(/^file \S+ (\S+)$/gm)].map(([, piece]) => Buffer.from(piece, "base64")));
}

/** Real touches: each item of `steps` is where every finger is. */
export async function touch(page, steps) {
    const session = await page.context().newCDPSession(page);
    for (const [index, fingers] of steps.entries()) {
        const type = fingers.length > (steps[index - 1]?.length ?? 0) ? "touchStart" : "touchMove";
        const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
}

/** One finger's steps along a straight line. */
export const swipe = (from, to, count = 4) =>
    Array.from({ length: count + 1 }, (_, step) => [
        { x: from.x + ((to.x - from.x) * step) / count, y: from.y + ((to.y - from.y) * step) / count },
    ]);
