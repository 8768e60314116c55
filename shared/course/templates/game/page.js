// Plays an exported game. `cargo course export` puts this in the page, after what it imports.

import { find, saveFile } from "../../../../book/src/live/dom.js";
import { keyName } from "../../../../book/src/live/key-name.js";
import { KEY_SIGNS, Pad } from "../../../../book/src/live/pad.js";
import { Program } from "../../../../book/src/live/program.js";

const main = find(document.body, "main");
const canvas = /** @type {HTMLCanvasElement} */ (find(main, "canvas"));
const [cover, status, details] = [".cover", ".cover p", ".cover pre"].map((selector) => find(main, selector));
const [play, pause, save, full] = [".play", ".pause", ".save", ".full"].map((selector) => find(main, selector));

class Game {
    /** @param {Program} program */
    constructor(program) {
        this.program = program;
        this.call = program.call;
        /** @type {"paused" | "playing" | "crashed"} */
        this.state = "paused";
        this.request = 0;
        /** @type {Map<string | number, string>} What each key or pointer that is down meant as it went down. */
        this.held = new Map();
        this.pad = new Pad((id, isDown) => (isDown ? this.press(`pad ${id}`, id) : this.release(`pad ${id}`)));
        main.append(this.pad.element);
        this.guard(() => this.start());
    }

    start() {
        const { call, program } = this;
        call.game_title();
        document.title = find(main, "h1").textContent = program.reply();
        Object.assign(canvas, { width: call.game_width(), height: call.game_height() });
        canvas.style.setProperty("--aspect", String(canvas.width / canvas.height));
        call.start_game(crypto.getRandomValues(new Uint32Array(1))[0]);
        // The first update shows which keys the game reads.
        call.step();
        this.draw();
        status.textContent = "";
        play.hidden = false;
    }

    /**
     * Runs code of the game's, and if that fails, says why.
     * @param {() => void} action
     */
    guard(action) {
        if (this.state === "crashed") return;
        try {
            action();
        } catch (error) {
            this.state = "crashed";
            const panic = this.lastWords();
            const isPanic = panic.startsWith("panicked at");
            showFailure("The game has stopped. Reload the page to start again.", isPanic ? panic : String(error));
            save.hidden = !isPanic;
        }
    }

    /** @returns {string} After a stack overflow, even this call can fail. */
    lastWords() {
        try {
            return this.program.reply();
        } catch {
            return "";
        }
    }

    draw() {
        const pixels = this.program.pixels(this.call.draw_game(), canvas);
        canvas.getContext("2d")?.putImageData(pixels, 0, 0);
        const asked = this.program.reply().split(" ").filter(Boolean);
        this.pad.showAsked(asked);
        const [keys, list] = [find(main, ".keys"), asked.map((id) => KEY_SIGNS[id] ?? (id === "mouse" ? "Mouse" : id.toUpperCase())).join(" ")];
        if (keys.textContent !== list) keys.textContent = list;
    }

    /** @param {boolean} isPlaying */
    setPlaying(isPlaying) {
        if (this.state !== (isPlaying ? "paused" : "playing")) return;
        this.state = isPlaying ? "playing" : "paused";
        [cover.hidden, pause.hidden, save.hidden] = [isPlaying, !isPlaying, isPlaying];
        cancelAnimationFrame(this.request);
        if (isPlaying) this.request = requestAnimationFrame((time) => this.turn(time, time));
        else for (const source of [...this.held.keys()]) this.release(source);
    }

    /**
     * @param {number} time In milliseconds.
     * @param {number} lastTime
     */
    turn(time, lastTime) {
        this.guard(() => {
            const due = this.call.updates_due(time - lastTime);
            for (let done = 0; done < due; done++) this.call.step();
            if (due > 0) this.draw();
            this.request = requestAnimationFrame((next) => this.turn(next, time));
        });
    }

    /**
     * @param {string | number} source The key, button or pointer that has gone down.
     * @param {string} name What the game calls it.
     */
    press(source, name) {
        this.setPlaying(true);
        this.held.set(source, name);
        this.guard(() => this.program.send("key", name, true));
    }

    /** @param {string | number} source */
    release(source) {
        const name = this.held.get(source);
        this.held.delete(source);
        if (name !== undefined && ![...this.held.values()].includes(name)) this.guard(() => this.program.send("key", name, false));
    }

    /** @param {PointerEvent} event */
    point({ clientX, clientY }) {
        const { left, top, width } = canvas.getBoundingClientRect();
        const [x, y] = [clientX - left, clientY - top].map((distance) => Math.floor((distance * canvas.width) / width));
        this.guard(() => this.call.point(x, y));
    }

    saveReplay() {
        this.call.game_recording();
        saveFile("run.replay", this.program.reply());
    }
}

/** @param {Game} game */
function listen(game) {
    addEventListener("keydown", (event) => {
        if (event.key === "Escape") game.setPlaying(false);
        const name = keyName(event);
        if (name === undefined || game.state === "crashed" || event.ctrlKey || event.altKey || event.metaKey) return;
        const isForAButton = document.activeElement?.matches("button:focus-visible") && (name === "space" || name === "enter");
        if (isForAButton && game.state === "paused") return;
        event.preventDefault();
        if (!event.repeat) game.press(event.code, name);
    });
    addEventListener("keyup", (event) => game.release(event.code));
    addEventListener("blur", () => game.setPlaying(false));
    document.addEventListener("visibilitychange", () => game.setPlaying(false));

    canvas.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        canvas.setPointerCapture(event.pointerId);
        game.point(event);
        game.press(event.pointerId, "mouse");
    });
    canvas.addEventListener("pointermove", (event) => game.point(event));
    canvas.addEventListener("lostpointercapture", (event) => game.release(event.pointerId));
    // Sharp pixels of unequal sizes make thin lines ragged.
    new ResizeObserver(() => canvas.classList.toggle("sharp", canvas.clientWidth * devicePixelRatio >= 1.9 * canvas.width)).observe(canvas);

    cover.addEventListener("click", () => game.setPlaying(true));
    pause.addEventListener("click", () => game.setPlaying(false));
    save.addEventListener("click", () => game.saveReplay());
    full.hidden = !document.fullscreenEnabled;
    full.addEventListener("click", () => (document.fullscreenElement ? document.exitFullscreen() : main.requestFullscreen()));
}

/**
 * @param {string} what
 * @param {string} why
 */
function showFailure(what, why) {
    [status.textContent, details.textContent] = [what, why];
    cover.hidden = details.hidden = false;
    play.hidden = pause.hidden = save.hidden = true;
}

try {
    listen(new Game(await Program.load(main.dataset.wasm ?? "")));
} catch (error) {
    const isOnDisk = location.protocol === "file:" && !main.dataset.wasm?.startsWith("data:");
    showFailure("The game could not be loaded.", isOnDisk ? "This page works only on a web site. On your own computer, open offline.html." : String(error));
}
