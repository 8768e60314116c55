// The painter for a field or a sprite.

import { element } from "../dom.js";
import { Easel } from "./easel.js";
import { fieldPalette, spritePalette } from "./palettes.js";
import { Picture } from "./picture.js";
import { decode, encode } from "./png.js";
import { setOptions } from "./widgets.js";

/** @import { Cell, View } from "./easel.js" */
/** @import { Facts } from "./editor.js" */

export class PictureForm {
    read = decode;
    write = encode;
    /** @type {(picture: Picture) => void} */
    onChange = () => {};

    /** @param {Facts} facts */
    constructor({ kind, paints, places }) {
        this.places = places;
        this.palette = kind === "field" ? fieldPalette(paints) : spritePalette(paints);
        this.picture = new Picture([new Uint32Array(1)]);
        /** @type {Picture | undefined} The picture with the stroke that is being made. */
        this.draft = undefined;

        this.size = element("select", { "aria-label": "Pencil size" });
        /** @type {Easel} */
        this.easel = new Easel(`Your ${kind}`, this, this.palette.tools);
        this.easel.tools.append(this.size);
        this.palette.box.addEventListener("change", () => {
            if (this.easel.tool.value !== "Fill") this.easel.useTool("Pencil");
        });
        this.parts = [this.palette.box, ...this.easel.parts];
    }

    /**
     * @param {Picture} example
     * @returns {Picture}
     */
    blank({ width, height }) {
        return new Picture(Array(height).fill(new Uint32Array(width).fill(this.palette.ground)));
    }

    /**
     * @param {Picture} picture
     * @param {Picture} [before]
     * @returns {number}
     */
    weigh({ rows, width }, before) {
        return rows.filter((row, y) => row !== before?.rows[y]).length * width * 4;
    }

    /** @param {Picture} picture */
    show(picture) {
        const { width, height } = picture;
        const isNewSize = width !== this.picture.width || height !== this.picture.height;
        [this.picture, this.draft] = [picture, undefined];
        this.easel.resize(width, height);
        if (!isNewSize) return;
        this.easel.home();
        // A larger picture gets larger pencils.
        const side = Math.max(width, height);
        const sizes = Array.from({ length: Math.max(1, Math.log2(side) - 1) }, (_, index) => 2 ** index);
        setOptions(this.size, sizes, (size) => `${size} px`);
        this.size.selectedIndex = Math.max(0, sizes.length - 3 - Number(side <= 64));
    }

    /** @returns {Cell} */
    start() {
        return { x: Math.floor(this.picture.width / 2), y: Math.floor(this.picture.height / 2) };
    }

    /**
     * @param {Cell} from
     * @param {Cell} to
     */
    stroke(from, to) {
        const tool = this.easel.tool.value;
        const pixel = tool === "Eraser" ? this.palette.ground : this.palette.chosen();
        const isFirstPiece = this.draft === undefined;
        this.draft ??= new Picture(this.picture.rows);
        if (tool !== "Fill") this.draft.pencil(from, to, Number(this.size.value), pixel);
        else if (isFirstPiece) this.draft.fill(this.easel.nearest(to), pixel, this.palette.shade);
    }

    /** @param {boolean} isKept */
    endStroke(isKept) {
        if (isKept && this.draft?.painted.size) this.onChange(this.draft);
        else this.show(this.picture);
    }

    /**
     * @param {Cell} cell
     * @returns {string}
     */
    describe({ x, y }) {
        const { rows, width, height } = this.draft ?? this.picture;
        return `(${x}, ${y}) of ${width} by ${height}: ${this.palette.describe(rows[y][x])}`;
    }

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {View} view
     */
    draw(context, view) {
        const { rows, width, height } = this.draft ?? this.picture;
        const image = context.createImageData(context.canvas.width, context.canvas.height);
        const shown = new Uint32Array(image.data.buffer);
        const scale = image.width / view.width;
        /** @type {(dot: number, start: number, count: number) => number} */
        const under = (dot, start, count) => Math.min(Math.floor((start + (dot + 0.5) / scale) / view.zoom), count - 1);
        const columns = Array.from({ length: image.width }, (_, x) => under(x, view.left, width));
        for (let y = 0; y < image.height; y++) {
            const row = rows[under(y, view.top, height)];
            for (let x = 0; x < image.width; x++) shown[x + y * image.width] = this.palette.shade(row[columns[x]]);
        }
        context.putImageData(image, 0, 0);

        Object.assign(context, { font: "bold 12px sans-serif", textBaseline: "middle", lineJoin: "round" });
        Object.assign(context, { fillStyle: "white", strokeStyle: "black", lineWidth: 3 });
        for (const place of this.places) {
            const [x, y] = [place.x * width * view.zoom, place.y * height * view.zoom];
            const dot = new Path2D();
            dot.arc(x, y, 3, 0, 2 * Math.PI);
            context.stroke(dot);
            context.fill(dot);
            context.strokeText(place.name, x + 8, y);
            context.fillText(place.name, x + 8, y);
        }
    }
}
