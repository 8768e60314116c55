// The words under a figure. The builder writes the same HTML for the still picture.

import { element, find } from "./dom.js";

/** @import { Description } from "./description.js" */

export class Caption {
    /** @param {HTMLElement} figure */
    constructor(figure) {
        this.notes = find(figure, ".notes");
        this.box = find(figure, "figcaption");
        this.verdict = find(figure, ".verdict");
        this.clauses = find(this.box, "ul");
        this.ghost = element("p", { class: "ghost" });
        this.spoken = element("span", { class: "spoken", role: "status" });
        this.verdict.after(this.ghost);
        this.box.append(this.spoken);
        this.shown = "";
        // At another size the lines wrap differently, so the old height means nothing.
        let width = figure.clientWidth;
        new ResizeObserver(() => {
            if (figure.clientWidth !== width) this.clauses.style.minHeight = this.clauses.style.maxHeight = "";
            width = figure.clientWidth;
        }).observe(figure);
    }

    /**
     * @param {Description} now
     * @param {string} ghostHas What is different in the ghost's run.
     * @param {boolean} isTouched Until the reader has done something, it is silent and keeps its height.
     */
    show({ notes, verdict, clauses, ghost, is }, ghostHas, isTouched) {
        const outcome = ghost?.verdict !== verdict ? `Its verdict: ${ghost?.verdict}.` : ghost.isAlike ? "It is in the same place now." : "";
        const about = ghost ? `The ghost has ${ghostHas}. ${is.has("running") ? "" : outcome}` : "";
        const all = JSON.stringify([notes, verdict, clauses, about]);
        if (all === this.shown) return;
        this.shown = all;

        // It never shrinks, so that what is below it does not jump about.
        const { style } = this.clauses;
        const { height } = this.clauses.getBoundingClientRect();
        if (height > 0) [style.minHeight, style.maxHeight] = [`${height}px`, isTouched ? "" : `${height}px`];
        // The numbers change on every frame, so a screen reader is told only of a new verdict.
        if (isTouched && verdict !== this.verdict.textContent) this.speak([verdict, ...clauses.map(({ text }) => text)].join(". "));
        this.verdict.textContent = verdict;
        this.ghost.textContent = about;
        this.clauses.replaceChildren(...clauses.map(({ kind, text }) => element("li", { class: kind }, text)));
        this.notes.replaceChildren(...notes.map((note) => element("span", {}, note)));
    }

    /** @param {string} text For a screen reader. */
    speak(text) {
        this.spoken.textContent = text;
    }
}
