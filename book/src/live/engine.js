// A program as a figure runs it.

import { parse } from "./description.js";
import { Program } from "./program.js";

/** @import { Description } from "./description.js" */

export class Engine extends Program {
    /** @param {number} frame */
    runTo(frame) {
        while (this.call.frame() < frame) this.call.step();
    }

    /**
     * Draws the scene. The pixels are good only until the next call.
     * @returns {{ pixels: ImageData, description: Description }}
     */
    draw() {
        const address = this.call.draw();
        const description = parse(this.reply());
        return { pixels: this.pixels(address, description.whole), description };
    }
}
