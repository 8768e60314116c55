// A picture's exact pixels, and the two ways to paint them. A pixel is its four bytes as one number,
// 0xaabbggrr.

import { line } from "./strokes.js";

/** @import { Cell } from "./easel.js" */

export class Picture {
    /**
     * A picture shares each of these rows until it paints on it. So a step of the history costs only
     * the rows that it changed.
     * @param {Uint32Array[]} rows
     */
    constructor(rows) {
        this.rows = [...rows];
        this.width = rows[0].length;
        this.height = rows.length;
        /** @type {Set<number>} The rows that are this picture's own. */
        this.painted = new Set();
    }

    /**
     * Paints part of one row. Whatever is off the picture is left out.
     * @param {number} y
     * @param {number} start
     * @param {number} end The first column that is not painted.
     * @param {number} pixel
     */
    paintRow(y, start, end, pixel) {
        if (y < 0 || y >= this.height || end <= 0 || start >= this.width) return;
        if (!this.painted.has(y)) this.rows[y] = this.rows[y].slice();
        this.painted.add(y);
        this.rows[y].fill(pixel, Math.max(start, 0), end);
    }

    /**
     * A line with a round pencil. Each pixel is painted fully or not at all.
     * @param {Cell} from
     * @param {Cell} to
     * @param {number} size The pencil's width.
     * @param {number} pixel
     */
    pencil(from, to, size, pixel) {
        const radius = size / 2;
        for (const { x, y } of line(from, to, Math.ceil(size / 16))) {
            const [left, top] = [x - Math.floor(radius), y - Math.floor(radius)];
            for (let row = 0; row < size; row++) {
                const inset = Math.round(radius - Math.sqrt(radius ** 2 - (row + 0.5 - radius) ** 2));
                this.paintRow(top + row, left + inset, left + size - inset, pixel);
            }
        }
    }

    /**
     * Paints the patch of one colour that `start` is in. It does not leak between diagonal pixels.
     * @param {Cell} start
     * @param {number} pixel
     * @param {(pixel: number) => number} shade Pixels of the same shade count as one colour.
     */
    fill(start, pixel, shade) {
        const old = shade(this.rows[start.y][start.x]);
        if (old === shade(pixel)) return;
        const seeds = [start];
        for (let seed; (seed = seeds.pop()); ) {
            const { x, y } = seed;
            const row = this.rows[y];
            if (shade(row[x]) !== old) continue;
            let [left, right] = [x, x + 1];
            while (left > 0 && shade(row[left - 1]) === old) left--;
            while (right < this.width && shade(row[right]) === old) right++;
            this.paintRow(y, left, right, pixel);

            // Each run of the old colour just above or below needs one seed.
            for (const next of [y - 1, y + 1].filter((next) => next in this.rows)) {
                const beside = this.rows[next];
                for (let column = left, wasOld = false; column < right; column++) {
                    const isOld = shade(beside[column]) === old;
                    if (isOld && !wasOld) seeds.push({ x: column, y: next });
                    wasOld = isOld;
                }
            }
        }
    }
}
