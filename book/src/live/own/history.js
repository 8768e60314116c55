// Undo and redo.

const MOST_STEPS = 500;
const MOST_BYTES = 150_000_000;
/** Typing with no gap as long as this is one step. */
const TYPING_GAP_MS = 1000;

/** @template Work */
export class History {
    /**
     * @param {Work} work
     * @param {(work: Work, before: Work) => number} weigh How many bytes a step adds.
     */
    constructor(work, weigh) {
        this.steps = [{ work, bytes: 0 }];
        this.place = 0;
        this.weigh = weigh;
        this.typedAt = -Infinity;
    }

    /** @returns {Work} */
    get now() {
        return this.steps[this.place].work;
    }

    /**
     * @param {Work} work
     * @param {boolean} isTyped
     */
    add(work, isTyped = false) {
        if (work === this.now) return;
        if (isTyped && performance.now() - this.typedAt < TYPING_GAP_MS) this.place--;
        this.typedAt = isTyped ? performance.now() : -Infinity;
        this.steps.splice(this.place + 1, Infinity, { work, bytes: this.weigh(work, this.now) });

        // The oldest steps are forgotten, but the last two changes can always be undone.
        const bytes = () => this.steps.slice(1).reduce((sum, step) => sum + step.bytes, 0);
        while (this.steps.length > 3 && (this.steps.length > MOST_STEPS || bytes() > MOST_BYTES)) this.steps.shift();
        this.place = this.steps.length - 1;
    }

    /**
     * @param {number} steps
     * @returns {boolean}
     */
    can(steps) {
        return this.place + steps in this.steps;
    }

    /** @param {number} steps Back if negative. */
    travel(steps) {
        this.place += steps;
        this.typedAt = -Infinity;
    }
}
