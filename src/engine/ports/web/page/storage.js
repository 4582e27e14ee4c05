// Keeps the player's folder in IndexedDB: a record for each file, with its path as the key and its
// bytes as the value. The game reads and writes the files just as it does on a desktop.
//
// Emscripten's own IDBFS is not used, since it makes the database a copy of one tab's folder, and so
// deletes what another tab has saved.
import { eachFile, writeFile } from './files.js';
import { hideMessage, showMessage } from './messages.js';

export const USER_FOLDER = '/saves';

const DATABASE_VERSION = 1;
const STORE = 'files';
const SCAN_MILLISECONDS = 200;
const RETRY_MILLISECONDS = 3000;

const stampOf = (status) => `${status.ino} ${status.size} ${status.mtime.getTime()}`;
const isSame = (one, other) => one.length === other.length && one.every((byte, i) => byte === other[i]);

export class Storage {
    #FS;
    #name;
    #database;
    /** Set once the files have been loaded. */
    #otherTabs;
    /** The stamp that each file had when it was last the same as its record. */
    #stamps = new Map();
    /** Loads and saves run one after another. */
    #queue = Promise.resolve();
    #retryTime = 0;

    /** Sites such as itch.io serve many games from one origin, so the database has the game's name. */
    constructor(FS, gameName) {
        this.#FS = FS;
        this.#name = `${gameName} saves`;
        FS.mkdirTree(USER_FOLDER);
    }

    /**
     * Loads the files, and from then on saves each that changes. If they cannot be loaded nothing is
     * ever saved, so that a new game cannot replace progress which is only out of reach.
     */
    async start() {
        try {
            await this.#load();
        } catch (error) {
            showMessage('storage', `This browser will not let the game save (${error.name}). ` +
                'You can play, but your progress will be lost when the page closes.');
            return;
        }
        // The game merges its progress with the file's as it saves, so the file must be up to date.
        const reload = () => this.#inTurn(() => this.#load());
        this.#otherTabs = new BroadcastChannel(this.#name);
        this.#otherTabs.onmessage = reload;
        document.addEventListener('visibilitychange', () => document.hidden || reload());
        setInterval(() => performance.now() >= this.#retryTime && this.saveNow(), SCAN_MILLISECONDS);
    }

    saveNow() {
        if (this.#otherTabs) this.#inTurn(() => this.#save());
    }

    #inTurn(job) {
        this.#queue = this.#queue.then(job).catch((error) => {
            this.#database?.close();
            this.#database = undefined;
            this.#retryTime = performance.now() + RETRY_MILLISECONDS;
            showMessage('storage', `Your progress could not be saved (${error.name}). The game will keep trying.`);
        });
    }

    /** Calls `use` with the store, and returns its result once the transaction has been committed. */
    async #transact(mode, use) {
        this.#database ??= await new Promise((resolve, reject) => {
            const request = indexedDB.open(this.#name, DATABASE_VERSION);
            request.onupgradeneeded = () => request.result.createObjectStore(STORE);
            request.onsuccess = () => resolve(request.result);
            request.onerror = () => reject(request.error);
        });
        const transaction = this.#database.transaction(STORE, mode);
        const result = use(transaction.objectStore(STORE));
        await new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error ?? new Error());
        });
        return result;
    }

    #currentStamps() {
        return new Map([...eachFile(this.#FS, USER_FOLDER)].map(([path, status]) => [path, stampOf(status)]));
    }

    /** Takes each record, unless the game has changed that file and it is still to be saved. */
    async #load() {
        const [paths, contents] = await this.#transact('readonly', (store) => [store.getAllKeys(), store.getAll()]);
        const current = this.#currentStamps();
        paths.result.forEach((path, i) => {
            const bytes = contents.result[i];
            if (current.get(path) !== this.#stamps.get(path)) return;
            if (current.has(path) && isSame(this.#FS.readFile(path), bytes)) return;
            writeFile(this.#FS, path, bytes);
            this.#stamps.set(path, stampOf(this.#FS.stat(path)));
        });
    }

    /** All that has changed goes in one transaction, so the records never hold half of a save. */
    async #save() {
        const current = this.#currentStamps();
        const changed = [...current.keys()].filter((path) => current.get(path) !== this.#stamps.get(path));
        const removed = [...this.#stamps.keys()].filter((path) => !current.has(path));
        if (!changed.length && !removed.length) return;
        const contents = changed.map((path) => this.#FS.readFile(path));
        await this.#transact('readwrite', (store) => {
            changed.forEach((path, i) => store.put(contents[i], path));
            removed.forEach((path) => store.delete(path));
            store.transaction.commit(); // now, in case the page is closing
        });
        this.#stamps = current;
        hideMessage('storage');
        this.#otherTabs.postMessage('saved');
    }
}
