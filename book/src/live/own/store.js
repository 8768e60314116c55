// Keeps one file in the browser's IndexedDB. Every tab shares it, so a tab replaces only a file that
// it has seen.

/** @import { Bytes } from "./editor.js" */
/** @typedef {{ file: Bytes, lastGood?: Bytes }} Saved */

const [DATABASE, TABLE] = ["near-miss", "own"];

/** @returns {Promise<IDBDatabase>} */
function connect() {
    return new Promise((resolve, reject) => {
        const request = indexedDB.open(DATABASE, 1);
        request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** @type {(a: Bytes, b: Bytes | undefined) => boolean} */
const isSame = (a, b) => b !== undefined && indexedDB.cmp(a, b) === 0;

export class Store {
    /** @param {string} key */
    constructor(key) {
        this.key = key;
        /** @type {Bytes | undefined} The file that this tab last loaded or saved. */
        this.seen = undefined;
    }

    /** @returns {Promise<Saved | undefined>} */
    async load() {
        const saved = await this.transact("readonly", () => {});
        this.seen = saved?.file;
        return saved;
    }

    /**
     * @param {Saved} work
     * @returns {Promise<Bytes | undefined>} The file that is in the way, if `work` was not saved.
     */
    async save(work) {
        let isFree = false;
        const before = await this.transact("readwrite", (table, saved) => {
            isFree = !saved || isSame(saved.file, this.seen) || isSame(saved.file, work.file);
            if (isFree) table.put(work, this.key);
        });
        if (!isFree) return before?.file;
        this.seen = work.file;
    }

    /** From now on, whatever is saved is in the way. */
    forget() {
        this.seen = undefined;
    }

    /** @param {Bytes} file */
    allowReplacing(file) {
        this.seen = file;
    }

    /**
     * Reads what is saved and acts on it, with no other tab in between.
     * @param {IDBTransactionMode} mode
     * @param {(table: IDBObjectStore, saved: Saved | undefined) => void} act
     * @returns {Promise<Saved | undefined>} What was read.
     */
    async transact(mode, act) {
        const database = await connect();
        const transaction = database.transaction(TABLE, mode);
        // This waits for the transaction.
        database.close();
        const table = transaction.objectStore(TABLE);
        const request = table.get(this.key);
        request.onsuccess = () => act(table, request.result);
        return new Promise((resolve, reject) => {
            transaction.oncomplete = () => resolve(request.result);
            transaction.onabort = () => reject(transaction.error);
        });
    }
}
