// The built book, and a real Chromium to read it with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";

import { book, root, serveBook } from "./server.js";

export { book, root };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Every folder in `chapters`, with its tour and its WebAssembly in the built book. */
export const chapters = fs.readdirSync(path.join(root, "chapters")).map((folder) => {
    const name = folder.replace(/^\d+-/, "");
    const built = fs.readdirSync(path.join(book, "generated"));
    const wasm = built.find((file) => new RegExp(`^${name}-[0-9a-f]+\\.wasm$`).test(file));
    assert.ok(wasm, `no WebAssembly for ${name}; run: cargo book --require-live`);
    return { name, wasm: `generated/${wasm}`, tour: path.join(root, "chapters", folder, "replays/tour.replay") };
});

function findChromium() {
    const folders = process.env.PATH.split(path.delimiter);
    // The headless shell opens a page in half the time.
    const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
    const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
    const found = process.env.CHROMIUM ?? candidates.find((file) => fs.existsSync(file));
    assert.ok(found, "install Chromium, or set CHROMIUM to its path");
    return found;
}

export async function openSite() {
    const { base, close } = await serveBook();
    const args = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
    const browser = await chromium.launch({ executablePath: findChromium(), args });

    return {
        base,
        /** Runs `use` on a page, and fails on any console error or request outside the book. */
        async visit(address, options, use) {
            const { prepare, ...settings } = options;
            const context = await browser.newContext({ viewport: { width: 1280, height: 1000 }, ...settings });
            const page = await context.newPage();
            const problems = [];
            page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
            page.on("pageerror", (error) => problems.push(String(error)));
            const isOutside = (url) => url.startsWith("http") && !url.startsWith(base);
            page.on("request", (request) => isOutside(request.url()) && problems.push(`asked for ${request.url()}`));
            try {
                await prepare?.(page);
                await page.goto(base + address);
                const result = await use(page);
                assert.deepEqual(problems, []);
                return result;
            } finally {
                await context.close();
            }
        },
        async close() {
            await browser.close();
            close();
        },
    };
}

/** Scrolls to a page's figure, counted from 0, and waits for it to come to life. */
export async function liveFigure(page, index = 0) {
    const figure = page.locator(".demo").nth(index);
    await figure.evaluate((root) => root.scrollIntoView({ block: "center" }));
    await figure.locator("canvas").waitFor();
    return figure;
}

/** The last frame of a native run as a figure has it, with no words, as the address of a PNG. */
export function nativeFrame(chapter, replay) {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "near-miss-"));
    const file = path.join(folder, "frame.png");
    const flags = ["--headless", "--replay", replay, "--screenshot", file, "--for-the-book", "640"];
    const run = ["run", "--quiet", "--no-default-features", "--package", chapter];
    execFileSync("cargo", [...run, "--", ...flags], { cwd: root });
    const png = fs.readFileSync(file, "base64");
    fs.rmSync(folder, { recursive: true });
    return `data:image/png;base64,${png}`;
}

/** Whether a canvas shows exactly the picture at `address`. */
export function shows(canvas, address) {
    return canvas.evaluate(async (canvas, address) => {
        const picture = Object.assign(new Image(), { src: address });
        await picture.decode();
        const { width, height } = picture;
        const expected = new OffscreenCanvas(width, height).getContext("2d");
        expected.drawImage(picture, 0, 0);
        const [a, b] = [expected, canvas.getContext("2d")].map((c) => c.getImageData(0, 0, width, height).data);
        return canvas.width === width && canvas.height === height && a.every((byte, i) => byte === b[i]);
    }, address);
}
