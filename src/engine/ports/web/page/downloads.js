// Downloads the program and its assets. They come in packs, which scripts/archive_web.py makes: a
// pack is files joined end to end and then deflated, so a host need not compress anything.
// The manifest describes a pack as {url, size, files: [[path, size], ...]}.
import { writeFile } from './files.js';
import { hideMessage, showMessage } from './messages.js';

const RETRY_MILLISECONDS = 5000;

/** Returns a Map from each file's path to its bytes. `onProgress` gets a part from 0 to 1. */
export async function downloadPack(pack, onProgress = () => {}) {
    const response = await fetch(pack.url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    let received = 0;
    const counter = new TransformStream({
        transform(chunk, output) {
            received += chunk.length;
            onProgress(received / pack.size);
            output.enqueue(chunk);
        },
    });
    // The stream has a checksum, so a pack that is cut short or damaged is an error here.
    const inflated = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('deflate'));
    const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
    let end = 0;
    return new Map(pack.files.map(([path, size]) => [path, bytes.subarray(end, end += size)]));
}

/** The sounds and the music, which are downloaded one pack at a time once the title shows. */
export class LateDownloads {
    #FS;
    #waiting;

    /** Makes an empty file for each, so that the game can tell which exist. */
    constructor(FS, packs) {
        this.#FS = FS;
        this.#waiting = [...packs];
        for (const pack of packs) for (const [path] of pack.files) writeFile(FS, path, '');
    }

    /** Whether the file has yet to arrive. If so, its pack is the next to be downloaded. */
    ask(path) {
        const index = this.#waiting.findIndex((pack) => pack.files.some(([file]) => file === path));
        if (index > 0) this.#waiting.unshift(...this.#waiting.splice(index, 1));
        return index >= 0;
    }

    /** Goes on until all have arrived. A pack that fails waits behind the others. */
    async run() {
        const failed = new Set();
        while (this.#waiting.length) {
            const pack = this.#waiting.find((next) => !failed.has(next));
            if (!pack) {
                await new Promise((resolve) => { setTimeout(resolve, RETRY_MILLISECONDS); });
                failed.clear();
                continue;
            }
            try {
                for (const [path, bytes] of await downloadPack(pack)) this.#FS.writeFile(path, bytes);
                this.#waiting.splice(this.#waiting.indexOf(pack), 1);
            } catch {
                failed.add(pack);
                showMessage('late', 'Some of the sound could not be downloaded. The game will keep trying.');
            }
        }
        hideMessage('late');
    }
}
