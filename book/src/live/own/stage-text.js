// A stage's text, as a file and as rows of letters. Whether it is a good stage is for the chapter to say.

/** @import { Cell } from "./easel.js" */
/** @import { Bytes } from "./editor.js" */

export const [EMPTY, START] = [".", "P"];

/**
 * The text of a file in UTF-8, or in UTF-16 with a byte order mark, with `\n` between lines.
 * @param {Bytes} file
 * @returns {string}
 */
export function decode(file) {
    const utf16 = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[(file[0] << 8) | file[1]];
    const whole = utf16 ? file.subarray(0, file.length - (file.length % 2)) : file;
    return new TextDecoder(utf16).decode(whole).replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
}

/** @type {(text: string) => string[]} */
export const toLines = (text) => text.replace(/\n$/, "").split("\n");

/** @type {(lines: string[]) => string} */
export const toText = (lines) => `${lines.join("\n")}\n`;

/** @type {(lines: string[]) => number} */
export const widthOf = (lines) => lines.reduce((most, line) => Math.max(most, line.length), 0);

/**
 * @param {string[]} lines
 * @param {Cell} cell
 * @returns {string} A capital, or `EMPTY` for a space or for a cell that is outside the text.
 */
export function letterAt(lines, { x, y }) {
    const letter = lines[y]?.[x] ?? " ";
    return " \u00a0".includes(letter) ? EMPTY : letter.toUpperCase();
}

/**
 * @param {string[]} lines
 * @returns {Cell | undefined}
 */
export function findStart(lines) {
    const y = lines.findIndex((line) => line.toUpperCase().includes(START));
    return y < 0 ? undefined : { x: lines[y].toUpperCase().indexOf(START), y };
}

/**
 * Puts a letter in a cell, and grows the stage to reach it. There is only one start, so that moves.
 * @param {string[]} lines
 * @param {Cell} cell
 * @param {string} letter
 * @returns {string[]}
 */
export function withLetter(lines, { x, y }, letter) {
    if (letterAt(lines, { x, y }) === letter) return lines;
    const width = Math.max(widthOf(lines), x + 1);
    const grown = Array.from({ length: Math.max(lines.length, y + 1) }, (_, row) => {
        const line = (lines[row] ?? "").padEnd(width, EMPTY);
        return letter === START ? line.replace(new RegExp(START, "gi"), EMPTY) : line;
    });
    grown[y] = grown[y].slice(0, x) + letter + grown[y].slice(x + 1);
    return grown;
}
