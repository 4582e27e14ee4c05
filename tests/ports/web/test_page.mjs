// The page round the game: what it downloads, and how it sits in a frame and in a tab.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Player } from './player.mjs';
import { listen, openSite, PROJECT } from './site.mjs';

const site = await openSite();
after(() => site.close());

const IS_SAMPLE = existsSync(join(PROJECT, 'tests/sample'));
const LATE_PACKS = /pack-[1-9]\d*\.bin$/;

function listenToAudio() {
    const { get, set } = Object.getOwnPropertyDescriptor(ScriptProcessorNode.prototype, 'onaudioprocess');
    Object.defineProperty(ScriptProcessorNode.prototype, 'onaudioprocess', {
        get,
        set(mix) {
            set.call(this, (event) => {
                mix(event);
                window.hasSounded ||= event.outputBuffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
            });
        },
    });
}

test('the title needs none of the sound, which plays once it has come', async (context) => {
    const player = await Player.create(site);
    const responses = [];
    let release;
    const released = new Promise((resolve) => { release = resolve; });
    await player.page.route(LATE_PACKS, (route) => released.then(() => route.continue()));
    await player.page.addInitScript(listenToAudio);
    player.page.on('response', (response) => responses.push(response));
    await player.load();
    const bytes = Buffer.concat(await Promise.all(responses.map((response) => response.body()))).length;
    context.diagnostic(`${bytes} bytes were downloaded before the title`);
    if (IS_SAMPLE) assert.ok(bytes <= 2_500_000);

    await player.startLevel();
    assert.ok(!await player.ask(() => window.hasSounded));
    release();
    await player.page.keyboard.press('Space');
    await player.waitFor(() => {
        window.runFrame();
        return window.hasSounded;
    });
    await player.finish();
});

test('in a frame of another site it fills the frame, keeps the keys and goes full screen', async () => {
    const outer = await listen((request, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(
        `<link rel="icon" href="data:,"><body style="margin: 20px; height: 5000px; background: #ccc">
         <iframe src="${site.url}" width="800" height="450" style="border: 0"
          allow="fullscreen; gamepad 'none'"></iframe>`));
    const player = await Player.create(site, { viewport: { width: 1280, height: 720 } });
    const canvas = () => player.frame.locator('#canvas').evaluate((element) => (
        { own: [element.width, element.height], shown: [element.clientWidth, element.clientHeight] }));
    await player.page.goto(outer);
    player.frame = player.page.frames()[1];
    await player.waitForTitle();
    const { own, shown } = await canvas();
    assert.ok(shown[0] === 800 || shown[1] === 450);
    assert.ok(own[0] >= shown[0] && own[1] >= shown[1], 'the picture is stretched, and so blurred');

    await player.page.mouse.click(30, 30);
    await player.startLevel();
    await player.press('ArrowDown', 'Space', 'PageDown', 'End');
    await player.runTicks(30);
    await player.screenshot('frame');
    assert.equal(await player.page.evaluate(() => scrollY), 0);

    await player.press('F11');
    await player.waitFor(() => document.fullscreenElement && innerHeight > 450 && (
        window.canvas.clientWidth === innerWidth || window.canvas.clientHeight === innerHeight));
    await player.press('F11');
    await player.waitFor(() => !document.fullscreenElement);

    await player.page.mouse.click(1000, 600);
    assert.ok(!await player.isPlaying, 'a click outside the frame did not pause');
    const paused = await player.screen;
    await player.page.mouse.click(420, 245);
    await player.runFrames(40);
    assert.equal(await player.screen, paused, 'the click that came back chose a row');
    await player.finish();
});

test('a hidden tab pauses, and is silent until it is shown', async () => {
    const player = await (await Player.create(site)).load();
    // A headless tab is always visible, so this says otherwise as a browser would.
    const setHidden = (isHidden) => player.ask((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
    const waitForAudio = (state) => player.waitFor((wanted) => program.SDL2.audioContext.state === wanted, state);
    await player.startLevel();
    await player.runTicks(10);
    await waitForAudio('running');
    await setHidden(true);
    await waitForAudio('suspended');
    await setHidden(false);
    await waitForAudio('running');
    await player.ask(() => program.SDL2.audioContext.suspend()); // as a phone call would
    await player.press('ArrowDown');
    await waitForAudio('running');
    await player.runFrames(30);
    assert.equal(await player.ask(() => game.tick), 10);
    await player.finish();
});

test('what one tab saves reaches another, which does not undo it', async () => {
    const one = await (await Player.create(site)).load();
    const other = await (await Player.create(site, { context: one.context })).load();
    await one.ask(() => program.FS.writeFile('/saves/one', 'from one tab'));
    await other.waitFor(() => program.FS.analyzePath('/saves/one').exists);
    const saved = await other.expectSave();
    await other.ask(() => program.FS.writeFile('/saves/other', 'from the other tab'));
    await saved();
    await other.page.reload();
    await other.waitForTitle();
    assert.equal(await other.readSave('one'), 'from one tab');
    assert.equal(await other.readSave('other'), 'from the other tab');
    assert.deepEqual(other.errors, []);
    await one.finish();
});
