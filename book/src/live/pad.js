// The buttons that stand in for a game's keys on a touch screen. Each thumb presses whichever it is
// over, so it can slide from one to the next.

import { element } from "./dom.js";

/** @typedef {{ id: string, label: string }} PadKey */

/** In the screen's pixels. A thumb that has strayed this far from a button is still on it. */
const SLACK = 30;

/** The two sets of keys that steer, each in the order of its buttons. */
const STEERING = [["a", "w", "s", "d"], ["left", "up", "down", "right"]];

/** @type {Record<string, string | undefined>} */
export const KEY_SIGNS = { left: "←", up: "↑", down: "↓", right: "→", space: "Space", enter: "Enter" };

export class Pad {
    /** @param {(id: string, isDown: boolean) => void} press */
    constructor(press) {
        this.press = press;
        this.halves = [element("div"), element("div")];
        this.element = element("div", { class: "pad" }, ...this.halves);
        /** @type {Map<string, HTMLButtonElement>} */
        this.buttons = new Map();
        /** @type {Map<number, HTMLButtonElement | undefined>} The button under each pointer that is down. */
        this.thumbs = new Map();

        this.element.addEventListener("pointerdown", (event) => {
            if (!(event.target instanceof HTMLButtonElement)) return;
            event.preventDefault();
            event.target.setPointerCapture(event.pointerId);
            this.follow(event);
        });
        this.element.addEventListener("pointermove", (event) => this.thumbs.has(event.pointerId) && this.follow(event));
        this.element.addEventListener("contextmenu", (event) => event.preventDefault());
        // A button that is moved to make room for another loses its pointer, which may be lifted anywhere.
        for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
            addEventListener(type, (event) => this.thumbs.delete(event.pointerId) && this.update());
        }
    }

    /**
     * Shows the keys that a chapter lists. Those up to the right arrow are for the left thumb.
     * @param {PadKey[]} keys
     */
    showListed(keys) {
        const split = keys.findIndex(({ id }) => id === "right") + 1;
        this.show([keys.slice(0, split), keys.slice(split)]);
    }

    /**
     * Shows the keys that a reader's own game has asked about so far. The left thumb steers.
     * @param {string[]} asked
     */
    showAsked(asked) {
        const ids = [...new Set([...STEERING.flat(), ...asked])].filter((id) => asked.includes(id) && id !== "mouse");
        const left = STEERING.find((set) => set.filter((id) => ids.includes(id)).length > 1) ?? [];
        const keys = ids.map((id) => ({ id, label: KEY_SIGNS[id] ?? id.toUpperCase() }));
        this.show([true, false].map((isLeft) => keys.filter(({ id }) => left.includes(id) === isLeft)));
    }

    /** @param {PadKey[][]} sides The keys for each thumb. With no new key, nothing changes. */
    show(sides) {
        if (sides.flat().every(({ id }) => this.buttons.has(id))) return;
        sides.forEach((keys, side) => this.halves[side].replaceChildren(...keys.map((key) => this.button(key))));
    }

    /**
     * @param {PadKey} key
     * @returns {HTMLButtonElement}
     */
    button({ id, label }) {
        const known = this.buttons.get(id);
        if (known) return known;
        const button = element("button", { type: "button", value: id, "aria-label": /\w/.test(label) ? label : id }, label);
        // A keyboard or a screen reader clicks with no pointer.
        button.addEventListener("click", (event) => event.detail === 0 && [true, false].forEach((isDown) => this.press(id, isDown)));
        this.buttons.set(id, button);
        return button;
    }

    /** @param {PointerEvent} event */
    follow(event) {
        const buttons = [...this.buttons.values()];
        const distances = buttons.map((button) => distance(button.getBoundingClientRect(), event));
        const least = Math.min(...distances);
        this.thumbs.set(event.pointerId, least <= SLACK ? buttons[distances.indexOf(least)] : undefined);
        this.update();
    }

    update() {
        for (const [id, button] of this.buttons) {
            const isDown = [...this.thumbs.values()].includes(button);
            if (isDown === button.classList.contains("down")) continue;
            button.classList.toggle("down", isDown);
            this.press(id, isDown);
        }
    }
}

/**
 * @param {DOMRect} box
 * @param {PointerEvent} event
 * @returns {number}
 */
function distance({ left, right, top, bottom }, { clientX: x, clientY: y }) {
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}
