// Plays the page as a person would, with keys, touches and files. Only time is faked: a frame runs
// when the test asks for one, so a busy machine gives the same result as an idle one.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from './site.mjs';

const gameSource = readdirSync(join(PROJECT, 'src/game'))
    .filter((name) => name.endsWith('.c'))
    .map((name) => readFileSync(join(PROJECT, 'src/game', name), 'utf8'))
    .join('');

export const FIRST_LEVEL = gameSource.match(/first_level = "(.*)"/)[1];
export const FIRST_REPLAY = join(PROJECT, 'tests/replays', FIRST_LEVEL.replace(/\.\w+$/, '.replay'));

const WINDOW = { width: 960, height: 540 };

// A little less than a tick, so that no frame runs two.
const TICK_RATE = readFileSync(join(PROJECT, 'assets/tuning.ini'), 'utf8').match(/^tick_rate *= *(\d+)/m)?.[1] ?? 60;
const FRAME_MILLISECONDS = 950 / TICK_RATE;

/** The first key that the game binds to a button, by the browser's name for it. */
export function keyOf(button) {
    const name = gameSource.match(new RegExp(`{"${button}", {"([^"]+)"`))[1].replace('Ctrl', 'Control');
    if (/^[A-Z]$/.test(name)) return `Key${name}`;
    if (/^(Left|Right|Up|Down)$/.test(name)) return `Arrow${name}`;
    return name.replace(/^(Left|Right) (.*)/, '$2$1').replace('Return', 'Enter');
}

/** Runs this machine's own build, whose path is the test's argument, and returns what it prints. */
export const runNative = (...args) => execFileSync(process.argv[2], args, { encoding: 'utf8' });

function takeOverFrames(milliseconds) {
    let next;
    let time;
    window.requestRealFrame = window.requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => {
        next = callback;
        time ??= document.timeline.currentTime;
    };
    window.runFrame = (length = milliseconds) => next(time += length);
}

export class Player {
    /** Whatever the console shows as an error, and whatever the game prints as a problem. */
    errors = [];
    warnings = [];

    /** `options` are Playwright's for a context; or `context` is one to open another tab in. */
    static async create(site, { context, ...options } = {}) {
        const player = new Player();
        player.site = site;
        player.context = context ?? await site.browser.newContext({ viewport: WINDOW, ...options });
        player.page = await player.context.newPage();
        player.frame = player.page.mainFrame();
        player.page.setDefaultTimeout(60_000);
        player.page.on('pageerror', (error) => player.errors.push(error.message));
        player.page.on('console', (message) => {
            if (message.type() === 'error') player.errors.push(message.text());
            if (message.type() === 'warning' && message.location().url.endsWith('main.js'))
                player.warnings.push(message.text());
        });
        await player.page.addInitScript(takeOverFrames, FRAME_MILLISECONDS);
        return player;
    }

    async load() {
        await this.page.goto(this.site.url);
        await this.waitForTitle();
        return this;
    }

    async waitForTitle() {
        await this.waitFor(() => document.getElementById('loading')?.hidden || /Reload/.test(document.body?.innerText));
        assert.ok(await this.frame.isHidden('#loading'), `${await this.messages}\n${this.errors.join('\n')}`);
        await this.runFrames(40);
    }

    async finish() {
        assert.deepEqual([...this.errors, ...this.warnings], []);
        await this.context.close();
    }

    ask(question, argument) { return this.frame.evaluate(question, argument); }
    get screen() { return this.ask(() => game.screenName); }
    get isPlaying() { return this.ask(() => game.isPlaying); }
    get messages() { return this.frame.locator('#messages').innerText(); }

    runFrames(count) { return this.ask((frames) => { while (frames--) window.runFrame(); }, count); }

    /** Runs frames until the condition, which is JavaScript for the page, is true. Returns whether it is. */
    runUntil(condition, mostFrames = 1000) {
        return this.ask(`for (let i = 0; i < ${mostFrames} && !(${condition}); i++) runFrame(); Boolean(${condition})`);
    }

    async runTicks(count) {
        const end = count + await this.ask(() => game.tick);
        assert.ok(await this.runUntil(`game.tick >= ${end} || !game.isPlaying`, 10 * count + 100));
    }

    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.runFrames(1);
        }
    }

    /** Chooses the first item of each menu, until a level is at its start. */
    async startLevel(choose = () => this.page.keyboard.press('Enter')) {
        for (let menus = 0; menus < 5; menus++) {
            await choose();
            if (await this.runUntil('game.isPlaying', 90)) return;
        }
        assert.fail(`the menus lead to '${await this.screen}', and not to a level`);
    }

    /** Holds the keys for each line of a replay, and then waits for the level to end. */
    async playByKeys(replay) {
        let held = [];
        for (const line of [...readFileSync(replay, 'utf8').matchAll(/^(\d+)([\w ]*)/gm), ['', '0', '']]) {
            const keys = (line[2].match(/\w+/g) ?? []).map(keyOf);
            for (const key of held) if (!keys.includes(key)) await this.page.keyboard.up(key);
            for (const key of keys) if (!held.includes(key)) await this.page.keyboard.down(key);
            held = keys;
            await this.runTicks(Number(line[1]));
        }
        assert.ok(await this.runUntil('!game.isPlaying'), 'the level did not end');
    }

    /** Returns the path of the downloaded file. */
    async saveReplay(how = 'click') {
        const [download] = await Promise.all([this.page.waitForEvent('download'), this.use('#save-replay', how)]);
        const path = join(this.site.folder, download.suggestedFilename());
        await download.saveAs(path);
        return path;
    }

    use(selector, how = 'click') { return this.frame.locator(selector)[how](); }

    /** The first player's position in each tick of the last run, as this machine's build replays it. */
    async traceRun(how) {
        const trace = join(this.site.folder, 'trace.csv');
        runNative('replay', await this.saveReplay(how), '--trace', trace);
        const rows = readFileSync(trace, 'utf8').trim().split('\n').slice(1).map((row) => row.split(','));
        return rows.map((row) => ({ x: Number(row[2]), y: Number(row[3]) }));
    }

    /** Drags a file from outside the browser. The page reads it a moment later. */
    async drop(path) {
        const session = await this.context.newCDPSession(this.page);
        const data = { items: [], files: [path], dragOperationsMask: 1 };
        const before = await this.ask(() => program.FS.readdir('/tmp').length);
        for (const type of ['dragEnter', 'dragOver', 'drop'])
            await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
        await this.waitFor((count) => program.FS.readdir('/tmp').length > count, before);
        await this.runFrames(20);
    }

    waitFor(condition, argument) { return this.frame.waitForFunction(condition, argument, { polling: 50 }); }

    waitForMessage(text) { return this.waitFor((wanted) => document.body.innerText.includes(wanted), text); }

    /** A file of the player's folder, as the game sees it. */
    readSave(name) { return this.ask((path) => program.FS.readFile(path, { encoding: 'utf8' }), `/saves/${name}`); }

    /** Resolves once the page has told its other tabs of a save. Call it before what causes the save. */
    async expectSave() {
        await this.ask(() => {
            window.isSaved = false;
            window.channel = new BroadcastChannel(`${JSON.parse(document.getElementById('manifest').text).name} saves`);
            window.channel.onmessage = () => { window.isSaved = true; };
        });
        return () => this.waitFor(() => window.isSaved);
    }

    screenshot(name) { return this.page.screenshot({ path: join(this.site.pictures, `${name}.png`) }); }
}
