// Hands the reader's file to the figure. The chapter itself judges it.

import { figureAt } from "../figures.js";

/** @import { Bytes, Facts } from "./editor.js" */

export class Feed {
    /**
     * @param {HTMLElement} root The figure's element.
     * @param {Facts} facts
     */
    constructor(root, facts) {
        this.root = root;
        this.facts = facts;
        /** @type {Bytes | undefined} The last file that the chapter took. */
        this.lastGood = undefined;
    }

    /**
     * @param {Bytes} file
     * @param {Bytes} [fallback] What to play if `file` is refused.
     * @param {string} name
     * @returns {Promise<string>} What went wrong, or nothing.
     */
    async play(file, fallback, name = this.facts.name) {
        const figure = await figureAt(this.root);
        if (!figure) return "The figure could not be loaded. It will be tried again at your next change.";
        try {
            figure.useFile(this.facts.setting, file, name);
            this.lastGood = file;
            return "";
        } catch (error) {
            if (fallback) await this.play(fallback);
            return error instanceof Error ? error.message : String(error);
        }
    }
}
