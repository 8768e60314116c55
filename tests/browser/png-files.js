// Writes and reads PNG files from the specification, with none of the course's code.

import assert from "node:assert/strict";
import { deflateSync, gzipSync, inflateSync } from "node:zlib";

export const [GREY, RGB, PALETTE, RGBA] = [0, 2, 3, 6];

/** Each pass of an interlaced picture: its first column and row, and its steps across and down. */
const PASSES = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

export const word = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");

function chunk(name, contents) {
    const body = Buffer.concat([Buffer.from(name), Buffer.from(contents)]);
    // A gzip file ends with the same checksum, and then a length.
    return Buffer.concat([word(contents.length), body, gzipSync(body).subarray(-8, -4).reverse()]);
}

/** `pixel(x, y)` gives one pixel's bytes. `extra` has any chunks that come before the pixels. */
export function writePng({ width, height, type = RGBA, depth = 8, interlaced = false, extra = {}, pixel }) {
    const rows = [];
    for (const [left, top, across, down] of interlaced ? PASSES : [[0, 0, 1, 1]]) {
        for (let y = top; y < height && left < width; y += down) {
            const row = [0];
            for (let x = left; x < width; x += across) row.push(...pixel(x, y));
            rows.push(Buffer.from(row));
        }
    }
    return Buffer.concat([
        Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
        chunk("IHDR", [...word(width), ...word(height), depth, type, 0, 0, Number(interlaced)]),
        ...Object.entries(extra).map(([name, contents]) => chunk(name, contents)),
        chunk("IDAT", deflateSync(Buffer.concat(rows))),
        chunk("IEND", []),
    ]);
}

/** Fails unless the file is plain 8-bit RGBA. `at(x, y)` gives a pixel as `rrggbbaa`. */
export function readPng(file) {
    assert.deepEqual([...file.subarray(24, 29)], [8, RGBA, 0, 0, 0]);
    const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
    const packed = [];
    for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
        const name = file.toString("latin1", at + 4, at + 8);
        assert.match(name, /IHDR|IDAT|IEND/);
        if (name === "IDAT") packed.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
    }
    const [filtered, stride] = [inflateSync(Buffer.concat(packed)), width * 4];
    const bytes = Buffer.alloc(stride * height);
    for (let y = 0; y < height; y++) {
        const filter = filtered[y * (stride + 1)];
        const byte = (i, row) => (i < 0 || row < 0 ? 0 : bytes[i + row * stride]);
        for (let i = 0; i < stride; i++) {
            const guess = predict(filter, byte(i - 4, y), byte(i, y - 1), byte(i - 4, y - 1));
            bytes[i + y * stride] = filtered[y * (stride + 1) + 1 + i] + guess;
        }
    }
    const at = (x, y) => bytes.toString("hex", x * 4 + y * stride, x * 4 + y * stride + 4);
    return { width, height, at, pixels: () => bytes.toString("hex").match(/.{8}/g) };
}

function predict(filter, left, up, corner) {
    if (filter < 4) return [0, left, up, (left + up) >> 1][filter];
    const error = (guess) => Math.abs(left + up - corner - guess);
    return [left, up, corner].reduce((best, guess) => (error(guess) < error(best) ? guess : best));
}
