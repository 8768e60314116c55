// What a field and a sprite are painted with, and what their pixels mean.

import { element } from "../dom.js";
import { Choice, setOptions, swatch } from "./widgets.js";

/** @import { Paint } from "./editor.js" */

/**
 * @typedef {object} Palette
 * @property {HTMLElement} box
 * @property {string[]} tools
 * @property {number} ground The pixel that a blank picture is made of.
 * @property {() => number} chosen
 * @property {(pixel: number) => number} shade How a pixel is shown.
 * @property {(pixel: number) => string} describe
 */

/**
 * @param {string} color Such as `#00aa00`.
 * @param {number} alpha
 * @returns {number}
 */
function pixelOf(color, alpha = 255) {
    const [red, green, blue] = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
    return (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;
}

/** @type {(pixel: number) => string} */
const colorOf = (pixel) => `#${[0, 8, 16].map((at) => ((pixel >> at) & 255).toString(16).padStart(2, "0")).join("")}`;

/** @type {(pixel: number) => number} */
const alphaOf = (pixel) => pixel >>> 24;

/**
 * @param {Paint[]} paints The areas, and last of all open ground.
 * @returns {Palette}
 */
export function fieldPalette(paints) {
    const choice = new Choice("Area", paints, swatch);
    const open = paints[paints.length - 1];
    const ground = pixelOf(open.color);
    /** @type {(pixel: number) => number} */
    const shade = (pixel) => (alphaOf(pixel) === 0 ? ground : (pixel | 0xff000000) >>> 0);
    return {
        box: choice.box,
        tools: ["Pencil", "Fill"],
        ground,
        chosen: () => pixelOf(choice.value.color),
        shade,
        describe(pixel) {
            const color = colorOf(shade(pixel));
            return `${color}, ${(paints.find((paint) => paint.color === color) ?? open).name}`;
        },
    };
}

/**
 * @param {Paint[]} paints
 * @returns {Palette}
 */
export function spritePalette(paints) {
    const choice = new Choice("Colour", paints, swatch);
    const color = element("input", { type: "color", value: paints[0].color, "aria-label": "Any colour" });
    const alpha = element("select", { "aria-label": "Alpha" });
    setOptions(alpha, [255, 192, 128, 127, 64], (number) => `alpha ${number}`);
    choice.box.addEventListener("change", () => (color.value = choice.value.color));
    color.addEventListener("input", () => choice.radios.forEach((radio) => (radio.checked = false)));
    return {
        box: element("div", { class: "colours" }, choice.box, color, alpha),
        tools: ["Pencil", "Eraser", "Fill"],
        ground: 0,
        chosen: () => pixelOf(color.value, Number(alpha.value)),
        shade: (pixel) => (alphaOf(pixel) === 0 ? 0 : pixel),
        describe: (pixel) => (alphaOf(pixel) === 0 ? "see-through" : `${colorOf(pixel)}, alpha ${alphaOf(pixel)}`),
    };
}
