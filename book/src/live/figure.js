// One live figure: when it runs, and what its controls do.

import { Caption } from "./caption.js";
import { element, find } from "./dom.js";
import { makeLink } from "./link.js";

/** @import { Controls } from "./controls.js" */
/** @import { Engine } from "./engine.js" */
/** @typedef {{ kind: "replay" | "arrangement", text: string, frame: number }} Start */

/** A figure of a moment in a game first plays this many frames that lead up to it. */
const LEAD_IN = 120;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Figure {
    /**
     * @param {HTMLElement} root
     * @param {number} number Which figure of the page it is, from 1.
     * @param {Controls} controls
     * @param {Engine} engine
     * @param {string} replay
     */
    constructor(root, number, controls, engine, replay) {
        this.root = root;
        this.number = number;
        this.controls = controls;
        this.engine = engine;
        /** @type {Start} What the still picture shows. */
        this.usual = { kind: "replay", text: replay, frame: Number(root.dataset.frame) };
        /** @type {Start} What Reset goes back to. */
        this.start = this.usual;
        /** The frame to pause at during a lead-in, or else 0. */
        this.stop = 0;
        this.leadInIsDue = true;
        this.touched = false;
        this.tookOver = false;
        this.inView = false;
        this.request = 0;
        this.lastTime = 0;

        const still = find(root, "img");
        this.canvas = element("canvas", {
            width: String(engine.width),
            height: String(engine.height),
            tabindex: "0",
            role: "application",
            "aria-label": `Interactive figure. At the start: ${still.getAttribute("alt")}`,
            "aria-describedby": (controls.hint.id = `figure-${number}-keys`),
        });
        this.caption = new Caption(root);
        this.reset();
        still.after(this.canvas);
        controls.enable(engine);
        this.connect();
        this.show();
        root.classList.add("live");
    }

    connect() {
        const { controls, engine } = this;
        /** @type {[HTMLElement, string, () => void][]} */
        const actions = [
            [controls.pause, "click", () => this.togglePause()],
            [controls.back, "click", () => engine.call.seek(Math.max(0, engine.call.frame() - 1))],
            [controls.step, "click", () => (engine.call.set_paused(true), engine.call.step())],
            [controls.slider, "input", () => engine.call.seek(controls.slider.valueAsNumber)],
            [controls.reset, "click", () => (this.reset(), this.leadIn())],
            [controls.slow, "change", () => engine.call.set_slow(controls.slow.checked)],
            [controls.overlay, "change", () => engine.call.set_overlay(controls.overlay.checked)],
            [controls.pitfall, "change", () => this.switchPitfall()],
            [controls.link, "click", () => void this.share()],
            [controls.save, "click", () => this.save()],
        ];
        for (const [control, type, action] of actions) {
            control.addEventListener(type, () => {
                [this.touched, this.leadInIsDue] = [true, false];
                action();
                this.show();
            });
        }
        // Shrinking by dropping pixels would break up the text, so a shrunk picture is smoothed.
        new ResizeObserver(() => {
            const isShrunk = this.canvas.clientWidth * devicePixelRatio < engine.width;
            this.canvas.classList.toggle("shrunk", isShrunk);
        }).observe(this.canvas);
    }

    reset() {
        const { engine, controls, start } = this;
        engine.start(start.kind, start.text, start.frame);
        controls.overlay.checked = "overlay" in this.root.dataset;
        controls.notice.textContent = "";
        engine.call.set_overlay(controls.overlay.checked);
        engine.call.set_paused(!engine.isStill);
        [this.stop, this.tookOver] = [0, false];
    }

    /** Plays up to the figure's moment, and pauses there. */
    leadIn() {
        const { frame } = this.start;
        this.leadInIsDue = false;
        if (frame <= 1 || reducedMotion.matches) return;
        this.engine.call.seek(Math.max(0, frame - LEAD_IN));
        this.engine.call.set_paused(false);
        this.stop = frame;
    }

    /**
     * Shows the arrangement from a link, or says why not.
     * @param {string} text
     */
    arrange(text) {
        try {
            this.start = { kind: "arrangement", text, frame: 1 };
            this.reset();
        } catch (error) {
            this.start = this.usual;
            this.reset();
            const cause = error instanceof Error ? error.message.slice(0, 200) : "";
            this.controls.notice.textContent = `This link is damaged, so here is the usual figure. (${cause})`;
        }
        this.leadInIsDue = false;
        this.show();
    }

    /**
     * A press takes over from the figure's replay, and sets it going.
     * @param {string} name
     * @param {boolean} down
     */
    key(name, down) {
        this.engine.send("key", name, down);
        if (down) {
            [this.touched, this.tookOver, this.leadInIsDue, this.stop] = [true, true, false, 0];
            this.engine.call.set_paused(false);
        }
        this.show();
    }

    /** @returns {boolean} Whether the reader is in the middle of a game. */
    isBeingPlayed() {
        return this.tookOver && !this.engine.isStill && !this.engine.call.is_paused();
    }

    togglePause() {
        const wasPaused = Boolean(this.engine.call.is_paused());
        this.engine.call.set_paused(!wasPaused);
        this.engine.call.stop_waiting();
        if (wasPaused && !this.engine.isStill) this.canvas.focus({ preventScroll: true });
    }

    /** A figure that is still on its replay runs that again, to show what the same input does now. */
    switchPitfall() {
        const { engine, start } = this;
        engine.send("set_pitfall", this.controls.pitfall.value);
        if (this.tookOver || start.frame <= 1) return;
        engine.call.restart();
        engine.runTo(start.frame);
        engine.call.set_paused(true);
        this.leadIn();
    }

    /** @returns {Promise<void>} */
    async share() {
        const pitfall = this.engine.read("pitfall");
        const extra = pitfall === "none" ? "" : `pitfall=${pitfall}`;
        const link = makeLink(this.number, this.engine.read("arrangement") + extra);
        history.replaceState(null, "", link);
        try {
            await navigator.clipboard.writeText(link);
            this.controls.notice.textContent = "The link is copied.";
        } catch {
            this.controls.notice.textContent = `Copy this link: ${link}`;
        }
    }

    save() {
        const { name } = this.engine;
        const href = URL.createObjectURL(new Blob([this.engine.read("recording")]));
        element("a", { href, download: `${name}.replay` }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
        this.controls.notice.textContent = `Play it with: cargo run -p ${name} -- --replay ${name}.replay`;
    }

    /** @param {number} share How much of the picture is on the screen, from 0 to 1. */
    setVisible(share) {
        this.inView = share > 0;
        if (share > 0.6 && this.leadInIsDue) this.leadIn();
        if (!this.inView && !this.engine.isStill) {
            this.engine.runTo(this.stop);
            this.engine.call.set_paused(true);
        }
        this.show();
    }

    /** Draws the figure as it is now, and asks for another frame only if there will be a change. */
    show() {
        const { engine } = this;
        this.canvas.getContext("2d")?.putImageData(engine.draw(), 0, 0);
        this.caption.show(engine.read("caption"), this.touched);
        this.controls.show(engine);
        if (this.request === 0 && this.inView && engine.call.is_busy()) {
            this.request = requestAnimationFrame((time) => this.animate(time));
        }
    }

    /** @param {number} time In milliseconds. */
    animate(time) {
        const elapsed = this.lastTime === 0 ? 1000 / 60 : time - this.lastTime;
        this.engine.call.tick(elapsed, this.stop);
        this.request = 0;
        this.show();
        this.lastTime = this.request === 0 ? 0 : time;
    }
}
