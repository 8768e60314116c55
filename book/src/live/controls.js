// The HTML controls under a figure.

import { element } from "./dom.js";

/** @import { Engine, Fact } from "./engine.js" */

/**
 * @param {string} text
 * @param {string} title
 * @returns {HTMLButtonElement}
 */
const button = (text, title) => element("button", { type: "button", title }, text);

export class Controls {
    /** They are made before the chapter has loaded, so that the page does not move when it has. */
    constructor() {
        this.pause = button("Play", "Play or pause (P)");
        this.back = button("Back", "Go back one frame (B)");
        this.step = button("Step", "Run one frame (N)");
        this.slider = element("input", { type: "range", "aria-label": "Rewind", value: "100" });
        this.reset = button("Reset", "Put the figure back as it was (R)");
        this.slow = element("input", { type: "checkbox" });
        this.overlay = element("input", { type: "checkbox" });
        this.pitfall = element("select", { "aria-label": "Pitfall" }, new Option("No pitfall", "none"));
        this.link = button("Link", "Copy a link to the shapes as they are now");
        this.save = button("Save", "Download what you played, as a replay");
        this.pad = element("div", { class: "pad" });
        this.notice = element("p", { class: "notice", role: "status" });
        this.hint = element("p", { class: "hint" });

        this.slowLabel = element("label", { title: "Slow motion (M)" }, this.slow, "Slow");
        const overlay = element("label", { title: "Show hitboxes (O)" }, this.overlay, "Overlay");
        this.box = element(
            "fieldset",
            { class: "controls", "aria-label": "Figure controls", disabled: "" },
            element("div", {}, this.pause, this.back, this.step, this.slider, this.reset),
            element("div", {}, this.pitfall, overlay, this.slowLabel, this.link, this.save),
            this.notice,
            this.hint,
        );
    }

    /** @param {Engine} engine */
    enable(engine) {
        this.hint.textContent = engine.controls.map(({ name, text }) => `${name}: ${text}`).join(" · ");
        this.link.hidden = engine.read("arrangement") === "";
        this.box.disabled = false;
    }

    /** @param {Engine} engine */
    show(engine) {
        const { call } = engine;
        const label = call.is_paused() ? "Play" : "Pause";
        if (this.pause.textContent !== label) this.pause.textContent = label;
        this.slider.min = String(call.oldest_frame());
        this.slider.max = String(Math.max(1, call.furthest_frame()));
        this.slider.value = String(call.frame());
        this.slider.ariaValueText = `frame ${call.frame()}`;
        this.slowLabel.hidden = engine.isStill;
        this.slow.checked = Boolean(call.is_slow());
        this.offer(engine.view.pitfalls);
        const pitfall = engine.read("pitfall");
        if (this.pitfall.value !== pitfall) this.pitfall.value = pitfall;
    }

    /**
     * Lists the open view's pitfalls. The list is left alone while it is right, since it may be open.
     * @param {Fact[]} pitfalls
     */
    offer(pitfalls) {
        const [none, ...listed] = this.pitfall.options;
        this.pitfall.disabled = pitfalls.length === 0;
        if (String(listed.map(({ value }) => value)) === String(pitfalls.map(({ name }) => name))) return;
        const options = pitfalls.map(({ name, text }) => element("option", { value: name, title: text }, `Pitfall: ${name}`));
        this.pitfall.replaceChildren(none, ...options);
    }

    /**
     * Works the control that has this key in a chapter's window.
     * @param {string} key
     * @returns {boolean} Whether there is one.
     */
    shortcut(key) {
        if (key === "f") {
            this.pitfall.selectedIndex = (this.pitfall.selectedIndex + 1) % this.pitfall.length;
            return this.pitfall.dispatchEvent(new Event("change"));
        }
        const { pause, back, step, reset, slow, overlay } = this;
        /** @type {Record<string, HTMLElement | undefined>} */
        const keys = { p: pause, b: back, ",": back, n: step, ".": step, r: reset, m: slow, o: overlay };
        keys[key]?.click();
        return key in keys;
    }
}
