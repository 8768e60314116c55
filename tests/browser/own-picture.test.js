// The field and sprite painters: their tools, and the PNG files that go in and come out.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { FIELD, ONE_FRAME, SPRITE, editorOn, natively } from "./editors.js";
import { GREY, PALETTE, RGB, readPng, word, writePng } from "./png-files.js";
import { openSite, root } from "./site.js";

const site = await openSite();
after(() => site.close());

const withEditor = (kind, use) => site.visit(kind.page, {}, async (page) => use(await editorOn(page), page));
const probe = (file, ...points) => natively(FIELD, file, ...points.map((point) => `--probe=${point}`)).split("\n");
const solidIn = (file) => JSON.parse(natively(SPRITE, file, "--view=pixels", ...ONE_FRAME)).solid;
const count = (file, pixel) => readPng(file).pixels().filter((each) => each === pixel).length;
const setSize = (editor, size) => editor.box.getByLabel("Pencil size").selectOption(String(size));
const hasSize = (editor, width, height) => editor.box.getByText(`of ${width} by ${height}:`).waitFor();

test("each area's paint is that area natively, and the rest of the built-in map is untouched", () =>
    withEditor(FIELD, async (editor) => {
        const names = await editor.box.locator(".area label").allTextContents();
        assert.equal(names.length, 12);
        const points = names.map((_, index) => [10 + index * 18, 10]);
        for (const [index, name] of names.entries()) {
            await editor.choose(name);
            await editor.drag([points[index]], 224);
        }
        const file = await editor.download();
        await editor.says(`cargo run -p hit-areas -- --field ${file.name}`);
        await editor.plays(file);
        const areas = probe(file, ...points).map((line) => line.split(" ")[1]);
        assert.deepEqual(areas, names.with(-1, "none"));

        const builtIn = fs.readFileSync(path.join(root, "chapters/07-hit-areas/images/hit-map.png"));
        const others = Array.from({ length: 200 }, (_, n) => [(n * 37) % 224, 24 + n]);
        assert.deepEqual(probe(file, ...others), probe(builtIn, ...others));
    }));

test("the pencil has a hard edge and its stated width, and a fill stops at a thin slanted line", () =>
    withEditor(FIELD, async (editor) => {
        await editor.press("Blank");
        await editor.choose("obstacle");
        await setSize(editor, 1);
        await editor.drag([[0, 99], [99, 0]], 224);
        await editor.choose("double");
        await setSize(editor, 8);
        await editor.drag([[120, 150], [200, 150]], 224);
        await editor.choose("Fill");
        await editor.choose("home-run");
        await editor.drag([[5, 5]], 224);

        const file = await editor.download();
        const { at, pixels } = readPng(file);
        assert.deepEqual([...new Set(pixels())].sort(), ["000000ff", "0000ffff", "00aa00ff", "00ff00ff"]);
        assert.deepEqual([count(file, "0000ffff"), count(file, "00ff00ff")], [100, (99 * 100) / 2]);
        assert.equal(Array.from({ length: 224 }, (_, y) => at(160, y)).filter((p) => p === "00aa00ff").length, 8);
    }));

test("the pitcher's mark is where a pitch starts, and no mark is in the file", () =>
    withEditor(FIELD, async (editor) => {
        await editor.press("Blank");
        const file = await editor.download();
        assert.equal(count(file, "000000ff"), 224 * 224);
        const { ball } = JSON.parse(natively(FIELD, file, ...ONE_FRAME));
        const shown = (canvas, { x, y }) =>
            String(canvas.getContext("2d").getImageData((x * canvas.width) / 224, (y * canvas.height) / 224, 1, 1).data);
        assert.equal(await editor.canvas.evaluate(shown, ball), "255,255,255,255");
    }));

test("zoomed in and moved, a click paints the pixel that is named under the pointer", () =>
    withEditor(FIELD, async (editor) => {
        await editor.press("Blank");
        for (let times = 0; times < 3; times++) await editor.press("Zoom in");
        await editor.choose("Move");
        await editor.drag([[120, 120], [100, 100]], 224);
        await editor.choose("bat");
        await setSize(editor, 1);
        // This was out of view until the move.
        await editor.drag([[140, 141]], 224);
        await editor.box.getByText("(140, 141) of 224 by 224: #ffff00, bat").waitFor();
        const file = await editor.download();
        assert.deepEqual([count(file, "000000ff"), readPng(file).at(140, 141)], [224 * 224 - 1, "ffff00ff"]);
    }));

test("a sprite's mask has what was drawn, less what was erased or is too faint", () =>
    withEditor(SPRITE, async (editor) => {
        await editor.press("Blank");
        await setSize(editor, 1);
        await editor.box.getByLabel("Any colour").fill("#123456");
        for (const [alpha, y] of [["255", 10], ["128", 20], ["127", 30]]) {
            await editor.box.getByLabel("Alpha").selectOption(alpha);
            await editor.drag([[10, y], [49, y]], 64);
        }
        await editor.choose("Eraser");
        await editor.drag([[10, 10], [14, 10]], 64);

        const file = await editor.download();
        await editor.says(`cargo run -p sprite-masks -- --sprite ${file.name}`);
        await editor.plays(file);
        assert.deepEqual(["123456ff", "12345680", "1234567f"].map((pixel) => count(file, pixel)), [35, 40, 40]);
        assert.equal(solidIn(file), 35 + 40);
    }));

test("the keyboard alone chooses a paint, draws, undoes and redoes", () =>
    withEditor(SPRITE, async (editor, page) => {
        await editor.press("Blank");
        await setSize(editor, 1);
        await editor.box.getByRole("radio", { name: "sky" }).press("ArrowLeft");
        while (!(await editor.canvas.evaluate((canvas) => canvas.matches(":focus")))) await page.keyboard.press("Tab");
        const keys = ["Space", "ArrowDown", "ArrowDown", "Shift+ArrowRight", "ArrowUp", "Enter"];
        for (const key of [...keys, "Control+z", "Control+z", "Control+Shift+z"]) await page.keyboard.press(key);
        const file = await editor.download();
        const { at } = readPng(file);
        assert.deepEqual([at(32, 32), at(32, 34), at(33, 34), solidIn(file)], [...Array(3).fill("000000ff"), 3]);
    }));

test("every kind of PNG opens with its exact numbers", () =>
    withEditor(SPRITE, async (editor) => {
        const rgba = (x, y) => [x * 19, 170, y * 23, (x + y) % 4];
        const rgb = (x, y) => rgba(x, y).slice(0, 3);
        const kinds = [
            [{ interlaced: true, pixel: rgba }, rgba],
            [{ depth: 16, pixel: (x, y) => rgba(x, y).flatMap((high) => [high, 255]) }, rgba],
            [{ type: RGB, extra: { gAMA: word(100_000) }, pixel: rgb }, (x, y) => [...rgb(x, y), 255]],
            [{ type: GREY, pixel: (x) => [x] }, (x) => [x, x, x, 255]],
            [
                { type: PALETTE, extra: { PLTE: [1, 2, 3, 0, 170, 0], tRNS: [7] }, pixel: (x) => [x % 2] },
                (x) => (x % 2 ? [0, 170, 0, 255] : [1, 2, 3, 7]),
            ],
        ];
        for (const [index, [kind, expected]] of kinds.entries()) {
            const [width, height] = [9 + index, 10];
            await editor.open("kind.png", writePng({ width, height, ...kind }));
            await hasSize(editor, width, height);
            const file = await editor.download();
            const wanted = Array.from({ length: width * height }, (_, n) => expected(n % width, Math.floor(n / width)));
            assert.deepEqual(readPng(file).pixels(), wanted.map((bytes) => Buffer.from(bytes).toString("hex")));
            await editor.plays(file);
        }
    }));

test("a bad file is refused in the native words, and the painting stays", () =>
    withEditor(FIELD, async (editor, page) => {
        await editor.drag([[50, 50]], 224);
        const painted = await editor.download();
        const good = writePng({ width: 20, height: 20, pixel: (x, y) => [x, y, 0, 255] });
        const files = [
            [/JPEG/, await page.screenshot({ type: "jpeg" })],
            [/cut off/, good.subarray(0, -30)],
            [/damaged/, Buffer.from(good).fill(0, 50, 60)],
            [/8192/, writePng({ width: 8193, height: 1, type: GREY, pixel: () => [0] })],
            [/empty/, Buffer.alloc(0)],
            [/not a PNG/, Buffer.from("hello")],
        ];
        for (const [cause, file] of files) {
            const message = natively(FIELD, file, ...ONE_FRAME);
            assert.match(message, cause);
            await editor.open("<b>.png", file);
            await editor.says(message.replace(FIELD.name, "<b>.png"));
        }
        await editor.box.evaluate((box) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(65 << 20)], "film.png"));
            box.dispatchEvent(new DragEvent("drop", { dataTransfer }));
        });
        await editor.says("film.png: a file can be at most 64 MiB");
        assert.ok(painted.equals(await editor.download()));
        await editor.plays(painted);
    }));

test("a picture 4,096 square can be filled, drawn on, undone, played and reloaded", () =>
    withEditor(FIELD, async (editor, page) => {
        await editor.open("large.png", writePng({ width: 4096, height: 4096, type: GREY, pixel: (x) => [x < 2048 ? 0 : 85] }));
        await hasSize(editor, 4096, 4096);
        await editor.drag([[3000, 500], [3000, 1500]], 4096);
        await editor.choose("Fill");
        await editor.choose("triple");
        await editor.drag([[100, 100]], 4096);
        await editor.drag([[4000, 100]], 4096);
        await editor.press("Undo");
        await editor.says("Saved");
        await page.reload();
        const file = await editor.download();
        const found = probe(file, "2047,4095", "2048,4095", "3000,1000");
        assert.deepEqual(found, ["#00dd00 triple", "#555555 random", "#ff0000 out"]);
        await editor.plays(file);
    }));

test("Example can be undone", () =>
    withEditor(SPRITE, async (editor) => {
        const example = await editor.download();
        await editor.drag([[50, 30], [60, 30]], 64);
        const painted = await editor.download();
        assert.ok(solidIn(painted) > solidIn(example));
        await editor.press("Example");
        await editor.plays(example);
        await editor.press("Undo");
        await editor.plays(painted);
    }));
