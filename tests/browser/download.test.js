// The way from a page to the course's code. `.ci/download` checks what is in the zip.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";

import { openSite } from "./site.js";

const site = await openSite();
after(() => site.close());

async function assertDownloadsZip(page, link) {
    const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
    assert.equal(download.suggestedFilename(), "near-miss.zip");
    assert.ok(fs.readFileSync(await download.path()).includes("near-miss/Cargo.toml"));
}

for (const file of ["flappy.html", "appendix/command-line.html"]) {
    test(`${file}: under each \`cargo run\` are links to the zip and to Setting up, which has it too`, () =>
        site.visit(file, {}, async (page) => {
            const commands = page.locator("pre:has(.language-sh)", { hasText: "cargo run -p" });
            const lines = commands.locator("+ .get-course");
            assert.equal(await lines.count(), await commands.count());
            await assertDownloadsZip(page, lines.first().getByRole("link", { name: "zip" }));
            await lines.first().getByRole("link", { name: "Setting up" }).click();
            assert.equal(await page.locator("h2:target").textContent(), "Get the course");
            await assertDownloadsZip(page, page.getByRole("link", { name: "near-miss.zip" }));
        }));
}
