// When a figure runs: only while it is in sight, and never for so long that the page stops answering.

/** @import { Figure } from "./figure.js" */

/** In milliseconds. Updates that have not begun by then wait for the next turn, or are dropped. */
const PATIENCE = 20;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Runner {
    /** @param {Figure} figure */
    constructor(figure) {
        this.figure = figure;
        this.call = figure.engine.call;
        this.isInSight = false;
        this.hasLedIn = false;
        this.request = 0;
        this.lastTime = 0;
        /** @type {IntersectionObserverCallback} */
        const seen = (entries) => this.see(entries[entries.length - 1].intersectionRatio);
        new IntersectionObserver(seen, { threshold: [0, 0.01, 0.7] }).observe(figure.picture.box);
    }

    /** @param {number} share How much of the picture is on the screen, from 0 to 1. */
    see(share) {
        const { figure, call } = this;
        this.isInSight = share > 0;
        if (share > 0.6 && !this.hasLedIn && !figure.isTouched) this.leadIn();
        if (!this.isInSight && !figure.now.is.has("seeking")) call.seek(call.moment());
        this.work(0);
    }

    /** A figure of a moment in a game plays up to that, and pauses there. */
    leadIn() {
        const { frame } = this.figure.plan.first;
        this.hasLedIn = true;
        if (frame > 1 && !reducedMotion.matches) this.call.lead_up_to(frame);
    }

    /** For a reader who asks for less motion, goes straight to where it would pause. */
    spareMotion() {
        if (reducedMotion.matches) this.call.seek(this.call.moment());
    }

    /**
     * Runs as many of the updates that are `due`, and of any seek, as there is time for. Then it draws.
     * @param {number} due
     */
    work(due) {
        const end = performance.now() + PATIENCE;
        for (let done = 0; done < due && performance.now() < end; done++) this.call.step();
        while (performance.now() < end && this.call.keep_seeking());
        this.figure.show();
    }

    /** Asks for another turn, but only if there will be a change. */
    wake() {
        const { is } = this.figure.now;
        if (this.request === 0 && ((this.isInSight && is.has("busy")) || is.has("seeking"))) {
            this.request = requestAnimationFrame((time) => this.turn(time));
        }
    }

    /** @param {number} time In milliseconds. */
    turn(time) {
        this.request = 0;
        this.work(this.call.updates_due(this.lastTime === 0 ? 1000 / 60 : time - this.lastTime));
        this.lastTime = this.request === 0 ? 0 : time;
    }
}
