// The words under a figure. The builder writes the same HTML for the still picture.

import { element, find } from "./dom.js";

/** @type {Record<string, string>} */
const CLASSES = { "✓": "holds", "✗": "fails", "·": "note" };

export class Caption {
    /** @param {HTMLElement} figure */
    constructor(figure) {
        this.box = find(figure, "figcaption");
        this.verdict = find(figure, ".verdict");
        this.clauses = find(this.box, "ul");
        this.spoken = element("span", { class: "spoken", role: "status" });
        this.box.append(this.spoken);
        this.text = "";
        this.tallest = 0;
        // At another width the lines wrap differently, so the old height means nothing.
        let width = innerWidth;
        addEventListener("resize", () => {
            if (innerWidth === width) return;
            [width, this.tallest, this.box.style.minHeight] = [innerWidth, 0, ""];
        });
    }

    /**
     * The numbers change on every frame, so a screen reader is told only of a new verdict.
     * @param {string} text As `--caption` prints it.
     * @param {boolean} aloud
     */
    show(text, aloud) {
        if (text === this.text) return;
        this.text = text;
        const [verdict, ...lines] = text.split("\n");
        if (verdict !== this.verdict.textContent) {
            this.verdict.textContent = verdict;
            if (aloud) this.spoken.textContent = [verdict, ...lines.map((l) => l.slice(2))].join(". ");
        }
        this.clauses.replaceChildren(
            ...lines.map((line) => element("li", { class: CLASSES[line[0]] }, line.slice(2))),
        );
        // It never shrinks, so that the controls below do not jump about.
        this.tallest = Math.max(this.tallest, this.box.offsetHeight);
        this.box.style.minHeight = `${this.tallest}px`;
    }
}
