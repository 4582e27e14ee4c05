// Loads the game, and runs its frames.
import { downloadPack, LateDownloads } from './downloads.js';
import { writeFile } from './files.js';
import { Game } from './game.js';
import { shareKeyboard } from './keyboard.js';
import { showFatalMessage } from './messages.js';
import { shareReplays } from './replays.js';
import { isFullScreen, keepFitted, setFullScreen } from './screen.js';
import { controlSound } from './sound.js';
import { Storage, USER_FOLDER } from './storage.js';
import { TouchControls } from './touch.js';

const PROGRAM = 'program.wasm';

const element = (id) => document.getElementById(id);
const manifest = JSON.parse(element('manifest').textContent);
const canvas = element('canvas');
let lastError = '';

async function download() {
    if (!globalThis.WebAssembly || !globalThis.DecompressionStream)
        throw new Error('This browser is too old for the game.');
    try {
        if (!globalThis.createProgram) throw new Error('program.js is missing');
        return await downloadPack(manifest.start, (part) => { element('progress').value = part; });
    } catch (error) {
        throw new Error(`The game could not be downloaded (${error.message}). Check your connection.`);
    }
}

/** A site may forbid pads to the pages in its frames. Asking for them then throws, inside SDL_Init. */
function doWithoutForbiddenPads() {
    try {
        navigator.getGamepads();
    } catch {
        navigator.getGamepads = () => [];
    }
}

async function open(files) {
    doWithoutForbiddenPads();
    const host = { isFullScreen, setFullScreen }; // for ../library.js
    const program = await globalThis.createProgram({
        canvas,
        host,
        wasmBinary: files.get(PROGRAM),
        // The game's warnings and errors. It shows the player those that matter.
        printErr: (line) => console.warn(lastError = line),
    });
    files.delete(PROGRAM);
    for (const [path, bytes] of files) writeFile(program.FS, path, bytes);
    const late = new LateDownloads(program.FS, manifest.late);
    host.isDownloading = (path) => late.ask(path);
    const storage = new Storage(program.FS, manifest.name);
    await storage.start();
    try {
        return { program, late, storage, game: new Game(program, ['play', '--user-dir', USER_FOLDER]) };
    } catch (error) {
        throw new Error(`The game could not start: ${lastError || error.message}`);
    }
}

/**
 * A hidden tab gets no frames, so a level would go on with no warning when it is shown again. A game
 * may save as it pauses, and the page may be closing, so its files are stored at once.
 */
function pauseWhenAway(game, storage) {
    const pause = () => {
        game.pause();
        storage.saveNow();
    };
    document.addEventListener('visibilitychange', () => document.hidden && pause());
    for (const type of ['blur', 'pagehide']) addEventListener(type, pause);
}

function runFrames(game) {
    const touch = new TouchControls(game);
    let lastTime;
    let lastScreen;
    let isLost = false;
    const showControls = () => {
        document.body.classList.toggle('playing', game.isPlaying);
        document.body.classList.toggle('binding', game.screenName === 'controls');
        element('toolbar').hidden = game.isPlaying || ['viewer', 'controls'].includes(game.screenName);
        element('save-replay').hidden = !game.hasRun;
        touch.relabel();
    };
    const frame = (time) => {
        try {
            touch.update();
            game.frame((time - (lastTime ?? time)) / 1000);
        } catch (error) {
            showFatalMessage(`The game has crashed: ${error.message}`);
            throw error;
        }
        lastTime = time;
        if (lastScreen !== game.screenName) showControls();
        lastScreen = game.screenName;
        element('focus-hint').hidden = document.hasFocus() || touch.isShown || game.isPlaying;
        if (!isLost) requestAnimationFrame(frame);
    };
    canvas.addEventListener('webglcontextlost', () => {
        isLost = true;
        showFatalMessage('The browser has taken the graphics away from the game. Finished levels are saved.');
    });
    frame(document.timeline.currentTime);
}

try {
    const { program, late, storage, game } = await open(await download());
    Object.assign(globalThis, { game, program }); // for the tests, and the browser's console
    keepFitted(game, canvas);
    shareKeyboard(game);
    shareReplays(game, program.FS);
    controlSound(program);
    pauseWhenAway(game, storage);
    element('full-screen').hidden = !document.fullscreenEnabled;
    element('full-screen').onclick = () => setFullScreen(!isFullScreen());
    runFrames(game);
    element('loading').hidden = true;
    late.run();
} catch (error) {
    showFatalMessage(error.message);
}
