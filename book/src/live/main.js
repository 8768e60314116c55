// Brings each figure on the page to life as it comes into view. Until then, or if that fails, it
// is its still picture.

import { Controls } from "./controls.js";
import { element, find } from "./dom.js";
import { Engine, download } from "./engine.js";
import { Figure } from "./figure.js";
import { listen } from "./input.js";
import { readLink } from "./link.js";

/**
 * Gives a figure its controls, and watches for it to come near the screen.
 * @param {HTMLElement} root
 * @param {number} number
 * @returns {{ root: HTMLElement, load: () => Promise<Figure | undefined> }}
 */
function prepare(root, number) {
    const controls = new Controls();
    const picture = find(root, ".picture");
    picture.after(controls.pad);
    root.append(controls.box);

    const bringToLife = async () => {
        const [engine, replay] = await Promise.all([
            Engine.load(root.dataset.wasm ?? ""),
            download(root.dataset.replay ?? "").then((response) => response.text()),
        ]);
        const figure = new Figure(root, number, controls, engine, replay);
        listen(figure);
        /** @type {IntersectionObserverCallback} */
        const seen = (entries) => figure.setVisible(entries[entries.length - 1].intersectionRatio);
        new IntersectionObserver(seen, { threshold: [0, 0.01, 0.7] }).observe(picture);
        return figure;
    };
    /** @param {unknown} error */
    const stayStill = (error) => {
        console.warn(error);
        controls.pad.remove();
        controls.box.replaceWith(element("p", { class: "notice" }, "The live figure could not be loaded."));
        return undefined;
    };
    /** @type {Promise<Figure | undefined> | undefined} */
    let loading;
    const load = () => (loading ??= bringToLife().catch(stayStill));

    /** @type {IntersectionObserverCallback} */
    const near = (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) void load();
    };
    new IntersectionObserver(near, { rootMargin: "200px" }).observe(root);
    return { root, load };
}

const roots = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".demo[data-wasm]"));
const figures = [...roots].map((root, index) => prepare(root, index + 1));

async function followLink() {
    const link = readLink();
    if (link === undefined || figures.length === 0) return;
    // A page's figures may have changed since the link was made. Any of them can show it.
    const { root, load } = figures[link.figure - 1] ?? figures[0];
    (await load())?.arrange(link.arrangement);
    root.scrollIntoView({ block: "center" });
}

addEventListener("hashchange", followLink);
await followLink();
