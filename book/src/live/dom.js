/**
 * A new element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
}

/**
 * The first element in `parent` that matches. The book's builder puts it there.
 * @param {Element} parent
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function find(parent, selector) {
    const found = parent.querySelector(selector);
    if (!(found instanceof HTMLElement)) throw new Error(`no ${selector}`);
    return found;
}

/**
 * Hands the reader a file, as a download.
 * @param {string} name
 * @param {BlobPart} contents
 */
export function saveFile(name, contents) {
    const href = URL.createObjectURL(new Blob([contents]));
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
