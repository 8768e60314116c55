// A link to an arrangement of shapes, such as rect-rect.html#figure=2&player=20,60&pitfall=one-side

/** @typedef {{ figure: number, overlay: boolean, arrangement: string }} Link */

const LONGEST = 2000;

/**
 * Puts a link in the address bar and on the clipboard.
 * @param {number} figure Counted from 1.
 * @param {string[][]} settings Each name with its value.
 * @returns {Promise<string>} What to tell the reader.
 */
export async function shareLink(figure, settings) {
    const text = [["figure", figure], ...settings].map((setting) => setting.join("=")).join("&");
    const link = new URL(`#${encodeURI(text)}`, location.href).href;
    history.replaceState(null, "", link);
    try {
        await navigator.clipboard.writeText(link);
        return "The link is copied.";
    } catch {
        return `Copy this link: ${link}`;
    }
}

/** Takes the link out of the address bar, so that a reload does not bring it back. */
export function forgetLink() {
    history.replaceState(null, "", location.pathname + location.search);
}

/**
 * The link in the page's address, if it has one. The chapter judges the settings.
 * @returns {Link | undefined}
 */
export function readLink() {
    // Some programs encode a link's `=` and `&` as they pass it on. No setting has either in it.
    const text = location.hash.slice(1, LONGEST).replace(/%3D/gi, "=").replace(/%26/g, "&");
    // An editor reads its own links.
    if (!text.includes("=") || text.startsWith("own-")) return undefined;
    const settings = new URLSearchParams(text);
    const [figure, overlay] = [Number(settings.get("figure") ?? 1), settings.get("overlay") === "on"];
    settings.delete("figure");
    settings.delete("overlay");
    const lines = [...settings].map(([name, value]) => `${name}=${value}`.replace(/\s/g, " "));
    return { figure, overlay, arrangement: lines.join("\n") };
}
