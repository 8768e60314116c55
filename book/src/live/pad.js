// The buttons that stand in for a game's keys on a touch screen. Each thumb presses whichever it is
// over, so it can slide from one to the next.

import { element } from "./dom.js";

/** @import { Act } from "./widgets.js" */
/** @import { Name } from "./description.js" */

/** In the screen's pixels. A thumb that has strayed this far from a button is still on it. */
const SLACK = 30;

/**
 * The keys up to the right arrow are for the left thumb, and the rest for the right.
 * @param {Name[]} keys
 * @param {Act} act
 * @returns {HTMLElement}
 */
export function makePad(keys, act) {
    const buttons = keys.map(({ id, label }) => {
        const button = element("button", { type: "button", value: id, "aria-label": /\w/.test(label) ? label : id }, label);
        // A keyboard or a screen reader clicks with no pointer.
        const tap = () => act((figure) => [true, false].forEach((isDown) => figure.key(id, isDown)));
        button.addEventListener("click", (event) => event.detail === 0 && tap());
        return button;
    });
    const split = keys.findIndex(({ id }) => id === "right") + 1;
    const halves = [buttons.slice(0, split), buttons.slice(split)].map((half) => element("div", {}, ...half));
    const pad = element("div", { class: "pad" }, ...halves);

    /** @type {Map<number, HTMLButtonElement | undefined>} The button under each pointer that is down. */
    const thumbs = new Map();
    const update = () => {
        for (const button of buttons) {
            const isDown = [...thumbs.values()].includes(button);
            if (isDown === button.classList.contains("down")) continue;
            button.classList.toggle("down", isDown);
            act((figure) => figure.key(button.value, isDown));
        }
    };
    /** @param {PointerEvent} event */
    const follow = (event) => {
        const distances = buttons.map((button) => distance(button.getBoundingClientRect(), event));
        const least = Math.min(...distances);
        thumbs.set(event.pointerId, least <= SLACK ? buttons[distances.indexOf(least)] : undefined);
        update();
    };
    pad.addEventListener("pointerdown", (event) => {
        if (!(event.target instanceof HTMLButtonElement)) return;
        event.preventDefault();
        event.target.setPointerCapture(event.pointerId);
        follow(event);
    });
    pad.addEventListener("pointermove", (event) => thumbs.has(event.pointerId) && follow(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
        pad.addEventListener(type, (event) => thumbs.delete(event.pointerId) && update());
    }
    pad.addEventListener("contextmenu", (event) => event.preventDefault());
    return pad;
}

/**
 * @param {DOMRect} box
 * @param {PointerEvent} event
 * @returns {number}
 */
function distance({ left, right, top, bottom }, { clientX: x, clientY: y }) {
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}
