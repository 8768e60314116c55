// What a chapter says of a figure, besides its picture. It comes as lines of fields with tabs
// between them, from shared/runtime/src/shell/figure/description.rs.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { width: number, height: number }} Area */
/** @typedef {{ id: string, label: string }} Name */
/** @typedef {Name & { kind: string, value: string, least: number, most: number, options: Name[] }} Control */
/** @typedef {Name & { middle: Point, ring: Point, jumps: boolean }} Handle */
/** @typedef {ReturnType<typeof parse>} Description */

/** @param {string} text */
export function parse(text) {
    const lines = text.split("\n").map((line) => line.split("\t"));
    /** @type {(kind: string) => string[][]} */
    const all = (kind) => lines.filter((line) => line[0] === kind).map((line) => line.slice(1));
    /** @type {(kind: string) => string[]} */
    const one = (kind) => all(kind)[0] ?? [];
    const [x, y, width, height] = one("area").map(Number);
    const [frame, oldest, furthest] = one("frame").map(Number);
    const [chapter, wholeWidth, wholeHeight] = one("chapter");
    return {
        chapter,
        /** The open view's id. */
        view: one("view")[0],
        whole: { width: Number(wholeWidth), height: Number(wholeHeight) },
        /** The part of the whole picture that is shown. */
        area: { x, y, width, height },
        /** The words over the picture, and the lines under it. */
        svg: one("svg")[0] ?? "",
        notes: all("note").flat(),
        verdict: one("verdict")[0] ?? "",
        clauses: all("clause").map(([kind, text]) => ({ kind, text })),
        /** Each value that the prose can quote, by its name. */
        quotes: new Map(all("quote").map(([name, value]) => [name, value])),
        frame,
        oldest,
        furthest,
        /** Any of: own, still, running, replaying, seeking, busy, slow, overlay, tapped. */
        is: new Set(all("is").flat()),
        /** The other run's verdict, and whether its actors are where ours are. */
        ghost: all("ghost").map(([verdict, isAlike]) => ({ verdict, isAlike: isAlike === "true" })).at(0),
        pitfalls: all("pitfall").map(([id, about, on]) => ({ id, about, isOn: on === "true" })),
        controls: controls(lines),
        handles: all("handle").map(handle),
        /** The keys that a touch screen needs. */
        buttons: all("button").map(([id, label]) => ({ id, label })),
        /** The settings that a link needs, each as its name and value. */
        link: all("link"),
    };
}

/**
 * A control's line is followed by a line for each of its options.
 * @param {string[][]} lines
 * @returns {Control[]}
 */
function controls(lines) {
    /** @type {Control[]} */
    const found = [];
    for (const [first, ...fields] of lines) {
        const [kind, id, label, value, least, most] = fields;
        if (first === "control") found.push({ kind, id, label, value, least: Number(least), most: Number(most), options: [] });
        if (first === "option") found.at(-1)?.options.push({ id: fields[0], label: fields[1] });
    }
    return found;
}

/**
 * @param {string[]} fields
 * @returns {Handle}
 */
function handle([id, label, x, y, ringX, ringY, jumps]) {
    const [middle, ring] = [{ x: Number(x), y: Number(y) }, { x: Number(ringX), y: Number(ringY) }];
    return { id, label, middle, ring, jumps: jumps === "true" };
}

/**
 * The value of a control, or of `pitfall`, as its flag takes it.
 * @param {Description} description
 * @param {string} id
 * @returns {string}
 */
export function valueOf({ pitfalls, controls }, id) {
    if (id === "pitfall") return pitfalls.find(({ isOn }) => isOn)?.id ?? "none";
    return controls.find((control) => control.id === id)?.value ?? "";
}

/**
 * The value of a row of switches once this one is flipped. It lists those that are off.
 * @param {Control} switches
 * @param {string} id
 * @returns {string}
 */
export function flipped({ options, value }, id) {
    const off = value.split(",");
    return options.map((option) => option.id).filter((each) => off.includes(each) !== (each === id)).join(",");
}
