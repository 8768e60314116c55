// A box to type a stage in, with numbered lines, one of which can be marked.

import { element } from "../dom.js";

/** In CSS pixels. */
const LINE_HEIGHT = 20;
/** In characters. A browser takes seconds to lay out much more. */
const LONGEST = 300_000;
const TOO_LONG = "This stage is too large for the box.\nYou can still paint it and play it.";

export class TextBox {
    /** @param {(text: string) => void} onType */
    constructor(onType) {
        this.area = element("textarea", {
            "aria-label": "Your stage, as text",
            wrap: "off",
            spellcheck: "false",
            autocapitalize: "off",
            autocomplete: "off",
            autocorrect: "off",
        });
        this.numbers = element("div", { class: "numbers", "aria-hidden": "true" });
        this.box = element("div", { class: "text-box" }, this.numbers, this.area);
        this.box.style.setProperty("--line-height", `${LINE_HEIGHT}px`);
        /** The line with a mistake, counted from 1, or else 0. */
        this.marked = 0;

        this.area.addEventListener("input", () => onType(this.area.value));
        this.area.addEventListener("scroll", () => this.number());
        new ResizeObserver(() => this.number()).observe(this.area);
    }

    /** @param {string} text */
    show(text) {
        const { area } = this;
        area.disabled = text.length > LONGEST;
        area.placeholder = area.disabled ? TOO_LONG : "";
        const [before, after] = [area.value, area.disabled ? "" : text];
        if (before === after) return;
        // The caret goes to the end of what has changed.
        let same = 0;
        while (same < after.length && before.at(-1 - same) === after.at(-1 - same)) same++;
        area.value = after;
        if (area.matches(":focus")) area.setSelectionRange(after.length - same, after.length - same);
    }

    /** @param {number} line */
    mark(line) {
        this.marked = line;
        this.area.ariaInvalid = String(line > 0);
        this.box.style.setProperty("--marked", String(line));
        this.number();
    }

    /**
     * Selects one character. Both numbers count from 1.
     * @param {number} line
     * @param {number} column
     */
    goTo(line, column) {
        const { area } = this;
        const lines = area.value.split("\n");
        const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
        area.focus();
        area.setSelectionRange(start, start + ([...(lines[line - 1] ?? "")][column - 1] ?? "").length);
        const letterWidth = area.scrollWidth / lines.reduce((most, text) => Math.max(most, text.length), 1);
        area.scrollTo(column * letterWidth - area.clientWidth / 2, line * LINE_HEIGHT - area.clientHeight / 2);
    }

    /** Numbers the lines that are in view. */
    number() {
        const { scrollTop, clientHeight } = this.area;
        const first = Math.floor(scrollTop / LINE_HEIGHT) + 1;
        const lines = Array.from({ length: clientHeight / LINE_HEIGHT + 2 }, (_, index) => first + index);
        const labels = lines.map((line) => element(line === this.marked ? "mark" : "span", {}, String(line)));
        this.numbers.replaceChildren(...labels);
        this.numbers.style.translate = `0 ${-(scrollTop % LINE_HEIGHT)}px`;
    }
}
