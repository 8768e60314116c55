// Turns mouse, touch and keyboard into strokes on an easel.

/** @import { Cell, Easel } from "./easel.js" */

/** @type {Record<string, Cell | undefined>} */
const ARROWS = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
};
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": 1, "=": 1, "-": -1 };
/** In CSS pixels. Where cells are smaller, an arrow key skips some. */
const LEAST_STEP = 4;

/**
 * The cells along a straight line, with both its ends.
 * @param {Cell} from
 * @param {Cell} to
 * @param {number} gap How many cells apart they can be.
 * @returns {Cell[]}
 */
export function line(from, to, gap = 1) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / gap);
    return Array.from({ length: steps + 1 }, (_, step) => {
        const share = step / Math.max(steps, 1);
        return { x: Math.round(from.x + dx * share), y: Math.round(from.y + dy * share) };
    });
}

/** @param {Easel} easel */
export function listenForStrokes(easel) {
    listenToPointer(easel);
    listenToKeys(easel);
}

/** @param {Easel} easel */
function listenToPointer(easel) {
    const { canvas, subject } = easel;
    /** @type {PointerEvent | undefined} The latest event of the pointer that is down. */
    let last;

    /** @param {PointerEvent} event */
    const follow = (event) => {
        easel.readout.ariaLive = "off";
        easel.cursor = easel.nearest(easel.cellAt(event));
        easel.redraw();
        if (!last) return;
        if (easel.tool.value !== "Move") subject.stroke(easel.cellAt(last), easel.cellAt(event));
        // A finger scrolls with no help.
        else if (event.pointerType === "mouse") easel.box.scrollBy(last.x - event.x, last.y - event.y);
        last = event;
    };
    /** @param {boolean} isKept */
    const end = (isKept) => {
        [last, easel.isInUse] = [undefined, false];
        subject.endStroke(isKept);
    };

    canvas.addEventListener("pointerdown", (event) => {
        // A second finger means a scroll or a pinch, so the first did not mean to paint.
        if (last) return end(false);
        if (event.button !== 0 || !event.isPrimary) return;
        canvas.setPointerCapture(event.pointerId);
        [last, easel.isInUse] = [event, true];
        follow(event);
    });
    canvas.addEventListener("pointermove", (event) => {
        if (!last || event.pointerId === last.pointerId) follow(event);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
        canvas.addEventListener(type, (event) => {
            if (event.pointerId === last?.pointerId) end(type === "pointerup");
        });
    }
}

/** @param {Easel} easel */
function listenToKeys(easel) {
    const { canvas, subject } = easel;
    /** @param {Cell} from */
    const paintFrom = (from) => {
        easel.stopMoving();
        subject.stroke(from, easel.cursor);
        subject.endStroke(true);
    };

    // Someone who was painting with the mouse may press Space for the game. That only shows the cursor.
    let isCursorShown = true;
    canvas.addEventListener("pointerup", () => (isCursorShown = false));
    canvas.addEventListener("blur", () => (isCursorShown = true));

    canvas.addEventListener("keydown", (event) => {
        if (event.ctrlKey || event.altKey || event.metaKey) return;
        const [from, arrow, doublings] = [easel.cursor, ARROWS[event.key], ZOOM_KEYS[event.key]];
        if (arrow) {
            const step = Math.ceil(LEAST_STEP / easel.zoom);
            easel.moveCursor({ x: from.x + arrow.x * step, y: from.y + arrow.y * step });
            if (event.shiftKey) paintFrom(from);
        } else if (doublings) {
            easel.zoomBy(doublings);
            easel.moveCursor(from);
        } else if (event.key === " " || event.key === "Enter") {
            if (isCursorShown) paintFrom(from);
            else easel.redraw();
        } else {
            return;
        }
        event.preventDefault();
        isCursorShown = true;
        easel.readout.ariaLive = "polite";
    });
}
