// The API documentation, which rustdoc writes and the book's builder copies.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { PHONE, book, openSite } from "./site.js";

const site = await openSite();
after(() => site.close());

const files = fs.readdirSync(path.join(book, "api"), { recursive: true });
const pages = files.filter((file) => file.endsWith(".html")).map((file) => `api/${file.replaceAll("\\", "/")}`);

/** Runs in the browser: the ids and the links in each of the pages. */
async function crawl(pages) {
    const read = async (file) => {
        const response = await fetch(file);
        const page = new DOMParser().parseFromString(await response.text(), "text/html");
        const address = (element) => new URL(element.getAttribute("href") ?? element.getAttribute("src"), response.url);
        return {
            url: response.url,
            ids: [...page.querySelectorAll("[id]")].map(({ id }) => id),
            links: [...page.querySelectorAll("[href], [src]")].map((element) => address(element).href),
            isRedirect: page.querySelector("meta[http-equiv=refresh]") !== null,
        };
    };
    return Promise.all(pages.map(read));
}

const crawled = await site.visit("setup.html", {}, (page) => page.evaluate(crawl, pages));
const ids = new Map(crawled.map(({ url, ids }) => [url, new Set(ids)]));

function isAlive(link) {
    if (link.startsWith("https://") || link === "javascript:void(0)") return true;
    const [address, fragment] = link.split("#");
    if (!address.startsWith(site.base) || !fs.existsSync(path.join(book, address.slice(site.base.length)))) return false;
    if (!fragment) return true;
    // A link to source can name a range of lines, as in #23-31.
    const wanted = /^\d+-\d+$/.test(fragment) ? fragment.split("-") : [fragment];
    return wanted.every((id) => ids.get(address).has(id) || ids.get(address).has(decodeURIComponent(id)));
}

test("every link in the API documentation leads to a file and a place that the book has", () => {
    assert.ok(pages.includes("api/nearmiss/struct.Vec2.html"));
    const dead = crawled.flatMap(({ url, links }) => links.filter((link) => !isAlive(link)).map((link) => `${url}: ${link}`));
    assert.deepEqual(dead, []);
});

test("every page of the API documentation links to the book", () => {
    const deadEnds = crawled.filter(({ isRedirect, links }) => !isRedirect && !links.includes(`${site.base}index.html`));
    assert.deepEqual(deadEnds.map(({ url }) => url), []);
});

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
    test(`on a ${screen}, a reader can go to the runtime's documentation, on to the library's, and back to the book`, () =>
        site.visit("source/index.html", options, async (page) => {
            await page.getByRole("link", { name: "the runtime" }).click();
            await page.locator("main").getByRole("link", { name: "Framebuffer", exact: true }).click();
            await page.locator("main").getByRole("link", { name: "Rect", exact: true }).first().click();
            await page.waitForURL(`${site.base}api/nearmiss/struct.Rect.html`);
            await page.getByRole("link", { name: "Back to the Near Miss book" }).click();
            await page.waitForURL(`${site.base}index.html`);
        }));
}

test("on a phone, the examples and the source in the API documentation do not scroll sideways", () =>
    site.visit("index.html", PHONE, async (page) => {
        for (const file of ["nearmiss/index.html", "nearmiss_runtime/trait.Scene.html", "src/nearmiss/rect.rs.html"]) {
            await page.goto(`${site.base}api/${file}`);
            const overflows = await page.locator("pre").evaluateAll((all) => all.map((pre) => pre.scrollWidth - pre.clientWidth));
            assert.equal(Math.max(...overflows), 0, file);
        }
    }));
