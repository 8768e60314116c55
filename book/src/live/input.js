// Turns mouse, touch and keyboard into a chapter's events.

import { element } from "./dom.js";

/** @import { Figure } from "./figure.js" */

/** @type {Record<string, string | undefined>} */
const NAMED_KEYS = {
    ArrowLeft: "left",
    ArrowRight: "right",
    ArrowUp: "up",
    ArrowDown: "down",
    Enter: "enter",
    " ": "space",
};

/** @type {Record<string, string | undefined>} */
const SPOKEN_LABELS = { "←": "left", "→": "right", "↑": "up", "↓": "down" };

/** @param {Figure} figure */
export function listen(figure) {
    listenToPointer(figure);
    listenToKeys(figure);
    addButtons(figure);
    // mdBook turns the page on an arrow key, and opens its sidebar on a sideways swipe.
    figure.root.addEventListener("keydown", (event) => {
        if (event.key.startsWith("Arrow")) event.stopPropagation();
    });
    for (const type of ["touchstart", "touchmove"]) {
        figure.root.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
    }
}

/** @param {Figure} figure */
function listenToPointer(figure) {
    const { canvas, engine } = figure;
    /** @type {number | undefined} The pointer that is holding the button down. */
    let holder;
    /** @type {number | undefined} A finger that is a tap, unless it turns into a scroll. */
    let undecided;

    /** @type {(event: PointerEvent) => [number, number]} */
    const place = (event) => {
        const box = canvas.getBoundingClientRect();
        const scale = canvas.width / box.width;
        const [x, y] = [event.clientX - box.left, event.clientY - box.top];
        return [Math.floor(x * scale), Math.floor(y * scale)];
    };
    /** @param {PointerEvent} event */
    const press = (event) => {
        canvas.focus({ preventScroll: true });
        engine.call.point(...place(event));
        figure.key("mouse", true);
    };

    canvas.addEventListener("pointerdown", (event) => {
        if (event.button !== 0 || holder !== undefined) return;
        if (event.pointerType === "mouse" || figure.isBeingPlayed() || engine.call.grabs(...place(event))) {
            holder = event.pointerId;
            canvas.setPointerCapture(holder);
            press(event);
        } else {
            undecided = event.pointerId;
        }
    });
    // This comes just after pointerdown, and is the one chance to stop the page from scrolling.
    canvas.addEventListener(
        "touchstart",
        (event) => {
            if (holder !== undefined && event.cancelable) event.preventDefault();
        },
        { passive: false },
    );
    canvas.addEventListener("pointermove", (event) => {
        const hovers = holder === undefined && event.pointerType === "mouse";
        if (hovers) canvas.style.cursor = engine.call.grabs(...place(event)) ? "grab" : "";
        if (event.pointerId === holder || (hovers && !engine.isStill)) {
            engine.call.point(...place(event));
        }
    });
    /** @param {PointerEvent} event */
    const lift = (event) => {
        const tapped = event.pointerId === undecided && event.type === "pointerup";
        if (tapped) press(event);
        if (tapped || event.pointerId === holder) figure.key("mouse", false);
        if (event.pointerId === holder) holder = undefined;
        undecided = undefined;
    };
    canvas.addEventListener("pointerup", lift);
    canvas.addEventListener("pointercancel", lift);
}

/**
 * What is printed on the key, or failing that, on the same key of an American keyboard.
 * @param {KeyboardEvent} event
 * @returns {string | undefined}
 */
function keyName(event) {
    const printed = NAMED_KEYS[event.key] ?? event.key.match(/^[a-z\d,.]$/i)?.[0];
    return (printed ?? event.code.match(/^(?:Key|Digit)(.)$/)?.[1])?.toLowerCase();
}

/** @param {Figure} figure */
function listenToKeys(figure) {
    /** @type {Map<string, string>} What each held key meant as it went down. */
    const held = new Map();
    figure.canvas.addEventListener("keydown", (event) => {
        const name = keyName(event);
        if (name === undefined || event.ctrlKey || event.altKey || event.metaKey) return;
        event.preventDefault();
        event.stopPropagation();
        if (event.repeat && !["b", "n", ",", "."].includes(name)) return;
        if (!figure.controls.shortcut(name)) {
            held.set(event.code, name);
            figure.key(name, true);
        }
    });
    figure.canvas.addEventListener("keyup", (event) => {
        const name = held.get(event.code);
        if (name !== undefined) figure.key(name, false);
        held.delete(event.code);
    });
    figure.canvas.addEventListener("blur", () => {
        held.clear();
        figure.engine.call.release_all();
    });
}

/**
 * The buttons that stand in for keys on a touch screen. Each follows its own finger.
 * @param {Figure} figure
 */
function addButtons(figure) {
    for (const { name, text } of figure.engine.buttons) {
        const label = SPOKEN_LABELS[text] ?? text;
        const button = element("button", { type: "button", "aria-label": label }, text);
        button.addEventListener("pointerdown", (event) => {
            event.preventDefault();
            button.setPointerCapture(event.pointerId);
            figure.key(name, true);
        });
        for (const type of ["pointerup", "pointercancel"]) {
            button.addEventListener(type, () => figure.key(name, false));
        }
        // A keyboard or a screen reader clicks with no pointer.
        button.addEventListener("click", (event) => {
            if (event.detail === 0) [true, false].forEach((down) => figure.key(name, down));
        });
        button.addEventListener("contextmenu", (event) => event.preventDefault());
        figure.controls.pad.append(button);
    }
}
