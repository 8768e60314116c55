// A figure's controls and links, and when it runs.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { liveFigure, nativeFrame, openSite, shows } from "./site.js";

const site = await openSite();
after(() => site.close());

const CALM = { reducedMotion: "reduce" };
const click = (figure, name) => figure.getByRole("button", { name, exact: true }).click();
const frame = async (figure) => Number(await figure.getByRole("slider").inputValue());
const showsStill = async (figure) => shows(figure.locator("canvas"), await figure.locator("img").getAttribute("src"));

async function standsStill(page, figure) {
    const before = await frame(figure);
    await page.waitForTimeout(400);
    return before === (await frame(figure));
}

test("step, back, the slider, the overlay and reset work on Flappy's frame 470", () =>
    site.visit("flappy.html", CALM, async (page) => {
        const figure = await liveFigure(page, 1);
        assert.ok(await standsStill(page, figure), "under reduced motion");
        await click(figure, "Step");
        assert.equal(await frame(figure), 471);
        assert.ok(!(await showsStill(figure)));
        await click(figure, "Back");
        assert.ok(await showsStill(figure));
        await figure.getByLabel("Overlay").uncheck();
        assert.ok(!(await showsStill(figure)));

        await figure.getByRole("slider").fill("921");
        assert.equal(await figure.locator(".verdict").textContent(), "You hit the lower pipe");
        await click(figure, "Reset");
        assert.ok(await showsStill(figure));
        await click(figure, "Play");
        assert.ok(!(await standsStill(page, figure)));
        await click(figure, "Pause");
        assert.ok(await standsStill(page, figure));
    }));

test("switching a pitfall off runs the same replay without it", () =>
    site.visit("flappy.html", CALM, async (page) => {
        const figure = await liveFigure(page, 4);
        assert.match(await figure.locator(".verdict").textContent(), /off the top/);
        await figure.getByLabel("Pitfall").selectOption("none");
        assert.equal(await figure.locator(".verdict").textContent(), "You hit the upper pipe");
    }));

test("a figure offers its open view's pitfalls, and keeps one that a link names", async () => {
    const listed = (figure) => figure.locator("option").evaluateAll((all) => all.map(({ value }) => value));
    await site.visit("rays.html#figure=1&view=lines&pitfall=edges-only", CALM, async (page) => {
        const figure = page.locator(".demo").first();
        await figure.locator("option:checked", { hasText: "edges-only" }).waitFor({ state: "attached" });
        assert.deepEqual(await listed(figure), ["none", "parallel", "edges-only"]);
        await figure.getByLabel("Pitfall").selectOption("none");
        assert.deepEqual(await listed(figure), ["none", "parallel"]);
        await figure.locator("canvas").press("1", { delay: 100 });
        await figure.locator("select:disabled").waitFor();
        assert.deepEqual(await listed(figure), ["none"]);
    });
});

test("a figure plays up to its moment and stops there", () =>
    site.visit("flappy.html", {}, async (page) => {
        const figure = await liveFigure(page, 1);
        await figure.getByRole("button", { name: "Pause" }).waitFor();
        await figure.getByRole("button", { name: "Play" }).waitFor();
        assert.ok(await showsStill(figure));
    }));

test("a figure loads when it comes into view and stops when it leaves", () =>
    site.visit("flappy.html", {}, async (page) => {
        const figure = await liveFigure(page);
        assert.equal(await page.locator(".demo").last().locator("canvas").count(), 0);
        await figure.locator("canvas").click();
        assert.ok(!(await standsStill(page, figure)));
        await liveFigure(page, 4);
        await figure.getByRole("button", { name: "Play" }).waitFor();
        assert.ok(await standsStill(page, figure));
    }));

for (const [chapter, keys] of [["rect-rect", ["ArrowLeft", "2", "ArrowUp"]], ["flappy", ["Space", "Space"]], ["platformer", ["d", "Space"]]]) {
    test(`a saved ${chapter} replay ends on the same pixels natively`, () =>
        site.visit(`${chapter}.html`, {}, async (page) => {
            const figure = await liveFigure(page);
            await figure.locator("canvas").focus();
            for (const key of keys) await page.keyboard.press(key, { delay: 100 });
            await click(figure, "Pause");
            const [download] = await Promise.all([page.waitForEvent("download"), click(figure, "Save")]);
            assert.ok(!(await showsStill(figure)));
            assert.ok(await shows(figure.locator("canvas"), nativeFrame(chapter, await download.path())));
        }));
}

for (const [chapter, index] of [["coordinates", 1], ["point-rect", 2], ["rect-rect", 1], ["circles", 1]]) {
    test(`a ${chapter} link carries the shapes and the pitfall`, async () => {
        const [link, picture] = await site.visit(`${chapter}.html`, {}, async (page) => {
            const figure = await liveFigure(page, index);
            await figure.locator("canvas").press("ArrowRight", { delay: 100 });
            await figure.getByLabel("Pitfall").selectOption({ index: 1 });
            assert.ok(!(await showsStill(figure)));
            await click(figure, "Link");
            return [page.url(), await figure.locator("canvas").evaluate((canvas) => canvas.toDataURL())];
        });
        await site.visit(link.slice(site.base.length), {}, async (page) => {
            const figure = page.locator(".demo").nth(index);
            await figure.locator("option:checked", { hasText: "Pitfall:" }).waitFor({ state: "attached" });
            assert.ok(await shows(figure.locator("canvas"), picture));
        });
    });
}

test("a damaged link falls back with a notice, and its text stays text", async () => {
    for (const damage of ["player=<img src=x>", "player=1,", "speed=3", "pitfall=%E0%A4", `enemy=${"9".repeat(9000)}`]) {
        await site.visit(`rect-rect.html#figure=99&view=cross&${damage}`, {}, async (page) => {
            const figure = page.locator(".demo").first();
            const notice = figure.locator(".notice", { hasText: "This link is damaged" });
            await notice.waitFor();
            assert.ok(await showsStill(figure));
            assert.equal(await notice.locator("*").count(), 0);
            if (damage.includes("<")) assert.match(await notice.textContent(), /<img src=x>/);
        });
    }
});

test("with JavaScript off, in print, or if loading fails, the figure is its still picture", async () => {
    const isStill = async (page) => {
        const figure = page.locator(".demo").first();
        assert.ok(await figure.locator("img").isVisible());
        assert.equal(await figure.locator("canvas:visible, button:visible").count(), 0);
    };
    await site.visit("circles.html", { javaScriptEnabled: false }, isStill);
    await site.visit("circles.html", {}, async (page) => {
        await liveFigure(page);
        await page.emulateMedia({ media: "print" });
        await isStill(page);
    });
    const prepare = (page) => page.route("**/*.wasm", (route) => route.fulfill({ body: "broken" }));
    await site.visit("circles.html", { prepare }, async (page) => {
        await page.getByText("could not be loaded").first().waitFor();
        await isStill(page);
    });
});

test("a caption that grew tall in a narrow window shrinks again in a wide one", () =>
    site.visit("flappy.html", { ...CALM, viewport: { width: 240, height: 900 } }, async (page) => {
        const caption = (await liveFigure(page, 1)).locator("figcaption");
        const { height } = await caption.boundingBox();
        await page.setViewportSize({ width: 1280, height: 900 });
        await page.waitForFunction(([box, tall]) => box.offsetHeight < tall - 1, [await caption.elementHandle(), height]);
    }));
