// The keyboard, which works wherever in a figure the focus is.

import { flipped, valueOf } from "./description.js";
import { keyName } from "./key-name.js";

/** @import { Figure } from "./figure.js" */

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] };

/** @type {Record<string, ((figure: Figure) => void) | undefined>} These are the same in a chapter's window. */
const EVERYWHERE = {
    r: (figure) => figure.reset(),
    o: (figure) => figure.act((call) => call.set_overlay(!figure.now.is.has("overlay"))),
    f: (figure) => {
        const ids = ["none", ...figure.now.pitfalls.map(({ id }) => id), "none"];
        figure.choose("pitfall", ids[ids.indexOf(valueOf(figure.now, "pitfall")) + 1]);
    },
};

/** @type {typeof EVERYWHERE} */
const IN_A_GAME = {
    p: (figure) => figure.togglePause(),
    m: (figure) => figure.act((call) => call.set_slow(!figure.now.is.has("slow"))),
    b: (figure) => figure.stepBack(),
    ",": (figure) => figure.stepBack(),
    n: (figure) => figure.stepOn(),
    ".": (figure) => figure.stepOn(),
};

/** @param {Figure} figure */
export function listenToKeys(figure) {
    const { root, picture } = figure;
    /** @type {Map<string, string>} What each held key meant as it went down. */
    const held = new Map();

    root.addEventListener("keydown", (event) => {
        const name = keyName(event);
        if (name === undefined || event.ctrlKey || event.altKey || event.metaKey) return;
        // mdBook turns the page on an arrow key.
        event.stopPropagation();
        if (isForTheControl(event.target, name)) return;
        event.preventDefault();
        // In a build-along, as in its window, every letter and digit is the game's.
        const isTheGames = figure.now.is.has("own") && /\w/.test(name);
        const shortcut = isTheGames ? undefined : (EVERYWHERE[name] ?? (figure.isGame ? IN_A_GAME[name] : undefined));
        if (shortcut) {
            if (!event.repeat || "bn,.".includes(name)) shortcut(figure);
        } else if (!figure.isGame || (figure.now.handles.length > 0 && name in ARROWS)) {
            moveShapes(figure, name);
        } else if (/\d/.test(name) && !isTheGames) {
            if (!event.repeat) chooseOption(figure, Number(name) - 1);
        } else if (!event.repeat) {
            held.set(event.code, name);
            figure.key(name, true);
        }
    });
    root.addEventListener("keyup", (event) => {
        const name = held.get(event.code);
        if (name !== undefined) figure.key(name, false);
        held.delete(event.code);
    });
    root.addEventListener("focusout", ({ relatedTarget }) => {
        if (relatedTarget instanceof Node && root.contains(relatedTarget)) return;
        for (const name of held.values()) figure.key(name, false);
        held.clear();
    });

    // After a click anywhere in the figure, the keys are the picture's and not a control's.
    root.tabIndex = -1;
    root.addEventListener("click", (event) => event.detail > 0 && getSelection()?.type !== "Range" && picture.focus());
    root.addEventListener("pointerup", ({ target }) => target instanceof HTMLInputElement && setTimeout(() => picture.focus()));
}

/**
 * Whether someone who has reached a control with Tab needs this key to work it.
 * @param {EventTarget | null} target
 * @param {string} name
 * @returns {boolean}
 */
function isForTheControl(target, name) {
    if (target instanceof HTMLInputElement) return name in ARROWS;
    return target instanceof HTMLButtonElement && (name === "space" || name === "enter");
}

/**
 * An arrow moves the marked shape, and the space bar marks the next.
 * @param {Figure} figure
 * @param {string} name
 */
export function moveShapes(figure, name) {
    const { picture, now } = figure;
    const arrow = ARROWS[name];
    if (arrow) figure.act((call) => call.nudge(picture.marked, ...arrow));
    if (name === "space" && now.handles.length > 0) {
        figure.act(() => (picture.marked = (picture.marked + 1) % now.handles.length));
        figure.caption.speak(now.handles[picture.marked].label);
    }
}

/**
 * A digit opens a tab or flips a switch, and play goes on.
 * @param {Figure} figure
 * @param {number} index
 */
function chooseOption(figure, index) {
    const control = figure.now.controls.find(({ kind }) => kind === "tabs" || kind === "switches");
    const option = control?.options[index];
    if (control && option) figure.set(control.id, control.kind === "tabs" ? option.id : flipped(control, option.id));
}
