// What a replay calls a key of the keyboard.

/** @type {Record<string, string | undefined>} */
const NAMED_KEYS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", Enter: "enter", " ": "space" };

/**
 * What is printed on the key, or failing that, on the same key of an American keyboard.
 * @param {KeyboardEvent} event
 * @returns {string | undefined}
 */
export function keyName(event) {
    const printed = NAMED_KEYS[event.key] ?? event.key.match(/^[a-z\d,.]$/i)?.[0];
    return (printed ?? event.code.match(/^(?:Key|Digit)(.)$/)?.[1])?.toLowerCase();
}
