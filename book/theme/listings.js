// Marks up each line of code, so that listings.css can wrap it under its own indentation.
// mdBook has highlighted the code by now. No character is added or lost, so a copy is exact.

/**
 * Splits what is in `parent` into lines. Highlighting that spans several is repeated on each.
 * @param {Node} parent
 * @returns {Node[][]}
 */
function linesIn(parent) {
    /** @type {Node[][]} */
    const lines = [[]];
    for (const node of parent.childNodes) {
        const parts =
            node instanceof Text
                ? node.data.split("\n").map(withHyphensJoined)
                : linesIn(node).map((nodes) => [filled(/** @type {Element} */ (node.cloneNode()), nodes)]);
        lines[lines.length - 1].push(...parts[0]);
        lines.push(...parts.slice(1));
    }
    return lines;
}

/**
 * A browser would break `--flag` or `->` at the hyphen.
 * @param {string} text
 * @returns {Node[]}
 */
function withHyphensJoined(text) {
    // Splitting on a group leaves the matches at the odd places.
    const pieces = text.split(/(-+[\w>=])/);
    return pieces.map((piece, index) => (index % 2 ? span("hyphen", [piece]) : new Text(piece)));
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {(Node | string)[]} contents
 */
function filled(element, contents) {
    element.append(...contents);
    return element;
}

/**
 * @param {string} className
 * @param {(Node | string)[]} contents
 */
function span(className, contents) {
    return filled(Object.assign(document.createElement("span"), { className }), contents);
}

/**
 * Puts a line's leading spaces in an element of their own, and tells the style sheet how many there are.
 * @param {HTMLElement} line
 */
function markIndentation(line) {
    const width = (line.textContent ?? "").search(/[^ ]|$/);
    if (width === 0) return;
    const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    for (let left = width; left > 0; ) {
        const text = /** @type {Text} */ (texts.nextNode());
        const taken = Math.min(left, text.length);
        text.deleteData(0, taken);
        left -= taken;
    }
    line.prepend(span("indentation", [" ".repeat(width)]));
    line.style.setProperty("--indentation", String(width));
}

/**
 * Lets a long stretch with no spaces break at a method, a bracket or a slash, and not inside a name.
 * @param {HTMLElement} line
 */
function markBreaks(line) {
    const stretches = [...(line.textContent ?? "").matchAll(/\S{20,}/g)];
    const places = stretches.flatMap(({ 0: stretch, index }) =>
        [...stretch.matchAll(/(?<=[\w)\]])(?=\.[a-z_])|(?<=[(/]|::)(?=[\w&*!-])/g)].map((place) => index + place.index),
    );
    const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    for (let start = 0; places.length > 0; ) {
        const text = /** @type {Text} */ (texts.nextNode());
        if (places[0] < start + text.length) {
            text.splitText(places[0] - start).before(document.createElement("wbr"));
            places.shift();
        }
        start += text.length;
    }
}

/**
 * Whether a line of plain text is part of a drawing or a table: it has no words, or it lines things up.
 * @param {string} text
 */
function isDrawn(text) {
    return !/[a-z]{3}/.test(text) || /\S {2,}\S/.test(text);
}

/** @param {HTMLElement} code */
function markLines(code) {
    const isPlainText = code.classList.contains("language-text");
    const marked = document.createDocumentFragment();
    let columns = 1;
    for (const [index, nodes] of linesIn(code).entries()) {
        if (index > 0) marked.append("\n");
        const line = span("line", nodes);
        const text = line.textContent ?? "";
        if (text === "") continue;
        markIndentation(line);
        if (isPlainText && isDrawn(text)) {
            line.classList.add("drawn");
            columns = Math.max(columns, text.length);
        } else {
            markBreaks(line);
        }
        marked.append(line);
    }
    code.replaceChildren(marked);
    code.style.setProperty("--columns", String(columns));
}

for (const code of document.querySelectorAll("pre > code")) markLines(/** @type {HTMLElement} */ (code));
for (const code of document.querySelectorAll("main :not(pre) > code:not(:has(*))")) {
    code.replaceChildren(...withHyphensJoined(code.textContent ?? ""));
    markBreaks(/** @type {HTMLElement} */ (code));
}
