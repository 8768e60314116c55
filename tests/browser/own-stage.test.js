// The stage editor: typing, painting, mistakes, files and links.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";

import { ONE_FRAME, STAGE, editorOn, eventually, natively } from "./editors.js";
import { openSite, root } from "./site.js";

const site = await openSite();
after(() => site.close());

const EXAMPLE = fs.readFileSync(path.join(root, "chapters/06-platformer/levels/hidden.txt"), "utf8");
const MINE = "......\n.P..EG\n######\n";
const THEIRS = "P.?.G\n#####\n";

const withEditor = (use, options = {}) => site.visit(STAGE.page, options, async (page) => use(await editorOn(page), page));
const holds = (editor, text) => eventually(async () => assert.equal(await editor.text.inputValue(), text));
const linkTo = (text) => `${site.base}${STAGE.page}#own-stage=${deflateSync(text).toString("base64url")}`;

test("a typed stage is played at once, and its download plays natively with the command shown", () =>
    withEditor(async (editor) => {
        await holds(editor, EXAMPLE);
        await editor.text.fill(MINE);
        await editor.plays(MINE);
        assert.ok(await editor.text.evaluate((box) => box === document.activeElement));

        const file = await editor.download();
        await editor.says(`cargo run -p platformer -- --level ${file.name}`);
        const { enemies, player } = JSON.parse(natively(STAGE, file, ...ONE_FRAME));
        assert.deepEqual([enemies, Math.floor(player.x / 32), Math.floor(player.y / 32)], [1, 1, 1]);
    }));

test("painting changes the text: a line has no gaps, the start moves, and the stage grows", () =>
    withEditor(async (editor) => {
        await editor.text.fill("p...\n##\n");
        await editor.drag([[1, 2], [5, 2]]);
        await holds(editor, "p.....\n##....\n.#####\n");
        await editor.choose("start");
        await editor.drag([[4, 1]]);
        await editor.choose("empty");
        await editor.drag([[0, 1]]);
        await editor.press("Add a row on top");
        await editor.plays("......\n......\n.#..P.\n.#####\n");
    }));

test("typing changes the tiles, which the keyboard can read and paint", () =>
    withEditor(async (editor, page) => {
        await editor.text.fill("P.e\n");
        await editor.drag([[0, 1]]);
        // After the mouse, the first Space only shows the cursor.
        await page.mouse.move(...Object.values(await editor.place([2, 1])));
        await page.keyboard.press("Space");
        for (const key of ["ArrowLeft", "ArrowLeft", "Shift+ArrowRight", "ArrowRight", "ArrowRight", "Space", "ArrowLeft", "ArrowUp"]) {
            await page.keyboard.press(key);
        }
        await holds(editor, "P.e.\n##.#\n");
        await editor.box.getByText("Line 1, column 3: enemy").waitFor();
    }));

test("a mistake has the native words, its line is marked and reached, and the last good stage stays", () =>
    withEditor(async (editor, page) => {
        await editor.text.fill(MINE);
        await editor.plays(MINE);
        const bad = `\n${"....\n".repeat(40)}P.<img src=x>\n`;
        await editor.text.fill(bad);
        const message = natively(STAGE, bad, ...ONE_FRAME);
        assert.match(message, /line 42, column 3/);
        await editor.says(message);
        await editor.plays(MINE);

        await editor.press("Go to line 42");
        assert.equal(await editor.box.locator("mark").textContent(), "42");
        assert.equal(await editor.text.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)), "<");

        await page.reload();
        await editor.says(message);
        await editor.plays(MINE);
        await editor.text.fill(THEIRS);
        await editor.plays(THEIRS);
        assert.equal(await editor.box.locator(".mistake").textContent(), "");
    }));

test("a file opens however it was saved", () =>
    withEditor(async (editor) => {
        const windows = `\ufeff${MINE.replaceAll("\n", "\r\n")}`;
        const files = [windows, MINE.replaceAll("\n", "\r")].map((text) => Buffer.from(text));
        for (const file of [...files, Buffer.from(windows, "utf16le"), Buffer.from(windows, "utf16le").swap16()]) {
            await editor.press("Blank");
            await editor.open("stage.txt", file);
            await holds(editor, MINE);
            await editor.plays(MINE);
        }
    }));

test("the largest stage plays, and one tile more is the native error", () =>
    withEditor(async (editor) => {
        const largest = `P\n${`${"#".repeat(4096)}\n`.repeat(4095)}`;
        await editor.open("largest.txt", Buffer.from(largest));
        await editor.plays(largest);
        const wider = `P\n${"#".repeat(4097)}\n`;
        await editor.open("wider.txt", Buffer.from(wider));
        await editor.says(natively(STAGE, wider, ...ONE_FRAME));
    }));

test("Undo takes back a burst of typing, a stroke and Example, and Redo does them again", () =>
    withEditor(async (editor, page) => {
        await editor.text.fill("");
        await page.keyboard.type("P.G");
        await editor.drag([[0, 1], [2, 1]]);
        await editor.press("Example");
        for (const text of ["P.G\n###\n", "P.G"]) {
            await editor.press("Undo");
            await holds(editor, text);
            await editor.plays(text);
        }
        await editor.text.press("Control+z");
        await holds(editor, EXAMPLE);
        await editor.text.press("Control+y");
        await editor.press("Redo");
        await holds(editor, "P.G\n###\n");
    }));

test("a link holds the stage in the documented form, and opens in another browser", async () => {
    const link = await withEditor(async (editor) => {
        await editor.text.fill(MINE);
        await editor.press("Link");
        return editor.box.getByLabel("The link").inputValue();
    });
    assert.equal(String(inflateSync(Buffer.from(link.split("#own-stage=")[1], "base64url"))), MINE);
    await site.visit(link.slice(site.base.length), {}, async (page) => {
        await eventually(async () => assert.ok(await page.evaluate(() => scrollY > 100)));
        const editor = await editorOn(page);
        await editor.plays(MINE);
        await editor.text.fill(THEIRS);
        await page.waitForURL(site.base + STAGE.page);
        await page.reload();
        await holds(editor, THEIRS);
    });
});

test("someone's link, even once it is changed, replaces the reader's stage only when they say so", () =>
    withEditor(async (editor, page) => {
        await editor.text.fill(MINE);
        await editor.says("Saved");
        const friend = await page.context().newPage();
        await friend.goto(linkTo(THEIRS));
        const visiting = await editorOn(friend);
        await visiting.plays(THEIRS);
        await visiting.text.fill("PG\n");
        await visiting.plays("PG\n");
        await visiting.says("from a link");
        await page.reload();
        await holds(editor, MINE);
        await visiting.press("Back to mine");
        await visiting.plays(MINE);

        await page.goto(linkTo(THEIRS));
        await editor.press("Replace mine");
        await editor.says("Saved");
        await friend.reload();
        await holds(visiting, THEIRS);
        await editor.press("Undo");
        await holds(editor, MINE);
    }));

test("a link that is cut short or too long says so, and changes nothing", () =>
    withEditor(async (editor, page) => {
        await editor.text.fill(MINE);
        await page.goto(linkTo(EXAMPLE).slice(0, -4));
        await editor.says("damaged");

        const noise = createHash("shake256", { outputLength: 200_000 }).update("").digest();
        const jumble = `P\n${Array.from(noise, (byte, at) => (at % 1000 ? "#.?"[byte % 3] : "\n")).join("")}`;
        await page.goto(linkTo(jumble));
        await editor.says("too long");
        await holds(editor, MINE);

        await editor.open("jumble.txt", Buffer.from(jumble));
        await editor.plays(jumble);
        await editor.press("Link");
        await editor.says("a link can hold 32,000 characters. Download it");
    }));
