// Mouse, touch and keyboard.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, liveFigure, openSite } from "./site.js";

const site = await openSite();
after(() => site.close());

/** The front page's second figure: the player at (16, 60), 4 px from the enemy. */
const RECTANGLES = 1;
const verdict = (figure, text) => figure.locator(".verdict", { hasText: text }).waitFor();

/** Where a pixel of the scene is on the screen. */
async function onScreen(figure, x, y) {
    const canvas = figure.locator("canvas");
    const [box, width] = [await canvas.boundingBox(), Number(await canvas.getAttribute("width"))];
    return { x: box.x + ((x + 0.5) * box.width) / width, y: box.y + ((y + 0.5) * box.width) / width };
}

async function finger(page) {
    const session = await page.context().newCDPSession(page);
    return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

async function swipe(page, from, to) {
    const touch = await finger(page);
    await touch("touchStart", from);
    for (let step = 1; step <= 8; step++) {
        await touch("touchMove", { x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 });
    }
    await touch("touchEnd");
}

test("a mouse drag changes the verdict, and a screen reader is told", () =>
    site.visit("index.html", {}, async (page) => {
        const figure = await liveFigure(page, RECTANGLES);
        assert.equal(await figure.locator(".fails").textContent(), "left 40 < right 36: no, 4 px gap on x");
        assert.equal(await figure.locator(".spoken").textContent(), "");
        const [from, to] = [await onScreen(figure, 26, 70), await onScreen(figure, 90, 70)];
        await page.mouse.move(from.x, from.y);
        await page.mouse.down();
        await page.mouse.move(to.x, to.y, { steps: 4 });
        await page.mouse.up();
        await figure.getByText("left 80 < right 140: yes", { exact: true }).waitFor();
        await verdict(figure, "Overlap");
        assert.match(await figure.locator(".spoken").textContent(), /^Overlap\. /);
    }));

test("a finger drags a shape without scrolling, and scrolls from anywhere else", () =>
    site.visit("index.html", PHONE, async (page) => {
        const figure = await liveFigure(page, RECTANGLES);
        const top = await page.evaluate(() => scrollY);
        await swipe(page, await onScreen(figure, 26, 70), await onScreen(figure, 130, 105));
        await verdict(figure, "Overlap");
        assert.equal(await page.evaluate(() => scrollY), top);
        assert.equal(await page.locator("html.sidebar-visible").count(), 0);

        await swipe(page, await onScreen(figure, 270, 170), await onScreen(figure, 270, 20));
        await page.waitForFunction((top) => scrollY > top + 50, top);
        await verdict(figure, "Overlap");
    }));

test("a tap on a tab changes the view", () =>
    site.visit("index.html", PHONE, async (page) => {
        const figure = await liveFigure(page, RECTANGLES);
        const { x, y } = await onScreen(figure, 160, 232);
        await page.touchscreen.tap(x, y);
        await figure.getByText("distance 64 < reach 60").waitFor();
    }));

test("arrow keys move a shape by one pixel and do not turn the page, and Tab leaves", () =>
    site.visit("index.html", {}, async (page) => {
        const figure = await liveFigure(page, RECTANGLES);
        await figure.locator("canvas").focus();
        for (let press = 0; press < 4; press++) await page.keyboard.press("ArrowRight");
        await verdict(figure, "Touching");
        await page.keyboard.press("ArrowRight");
        await verdict(figure, "Overlap");

        await page.keyboard.press("Tab");
        assert.equal(await page.evaluate(() => document.activeElement.textContent), "Pause");
        await page.keyboard.press("ArrowRight");
        await page.waitForTimeout(300);
        assert.equal(page.url(), `${site.base}index.html`);
    }));

test("Flappy is played to game over and started again", () =>
    site.visit("index.html", {}, async (page) => {
        const figure = await liveFigure(page);
        await figure.locator("canvas").click();
        await verdict(figure, "You hit the ground");
        await page.keyboard.press("Space");
        await verdict(figure, "Flying");
    }));

test("on a phone, the platformer runs and jumps with two fingers on its buttons", () =>
    site.visit("platformer.html", PHONE, async (page) => {
        const figure = await liveFigure(page);
        const middle = async (name, id) => {
            const box = await figure.getByRole("button", { name, exact: true }).boundingBox();
            return { x: box.x + box.width / 2, y: box.y + box.height / 2, id };
        };
        const [touch, right, jump] = [await finger(page), await middle("right", 1), await middle("jump", 2)];
        await touch("touchStart", right);
        await figure.getByText("+2.5 is free: yes").first().waitFor();
        await touch("touchStart", right, jump);
        await verdict(figure, "In the air");
        await touch("touchEnd");
        await figure.locator("li", { hasText: /^x .* \+0\.0 is free/ }).waitFor();
    }));
