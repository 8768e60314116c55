// A link to an arrangement of shapes, such as rect-rect.html#figure=2&player=20,60&pitfall=one-side

const LONGEST = 2000;

/**
 * @param {number} figure Counted from 1.
 * @param {string} arrangement A line of `name=value` for each setting.
 * @returns {string}
 */
export function makeLink(figure, arrangement) {
    const settings = arrangement.trim().split("\n");
    return new URL(`#${encodeURI([`figure=${figure}`, ...settings].join("&"))}`, location.href).href;
}

/**
 * The arrangement in the page's address, if it has one. The chapter judges the settings.
 * @returns {{ figure: number, arrangement: string } | undefined}
 */
export function readLink() {
    if (!location.hash.includes("=")) return undefined;
    const settings = new URLSearchParams(location.hash.slice(1, LONGEST));
    const figure = Number(settings.get("figure") ?? 1);
    settings.delete("figure");
    const lines = [...settings].map(([name, value]) => `${name}=${value}`.replace(/\s/g, " "));
    return { figure, arrangement: lines.join("\n") };
}
