// The numbers in the text that follow a figure.

export class Prose {
    /** @param {Element[]} spans */
    constructor(spans) {
        this.numbers = spans.map((span) => ({
            span,
            name: span.getAttribute("data-name") ?? "",
            usual: span.textContent,
            paragraph: span.closest("p, li, td"),
        }));
    }

    /**
     * A paragraph that needs a value which the figure does not have just now, such as the depth of
     * no contact, goes back to the book's own example.
     * @param {Map<string, string>} quotes
     */
    show(quotes) {
        const lacking = this.numbers.filter(({ name }) => !quotes.has(name)).map(({ paragraph }) => paragraph);
        for (const { span, name, usual, paragraph } of this.numbers) {
            const isResting = lacking.includes(paragraph);
            const value = isResting ? usual : (quotes.get(name) ?? "");
            span.classList.toggle("resting", isResting);
            if (span.textContent !== value) span.textContent = value;
        }
    }
}
