// The game in Chromium, by keys, touch and a pad.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { FIRST_LEVEL, FIRST_REPLAY, keyOf, Player, runNative } from './player.mjs';
import { openSite, PROJECT } from './site.mjs';

const site = await openSite();
after(() => site.close());

const IS_SAMPLE = existsSync(join(PROJECT, 'tests/sample'));

function assertRanAndJumped(trace, landedTick) {
    const start = trace[landedTick];
    assert.ok(trace.at(-1).x > start.x + 8, 'the player did not run');
    assert.ok(trace.slice(landedTick).some(({ y }) => y < start.y - 8), 'the player did not jump');
}

test('keys finish the first level, the run holds on this machine, and progress outlives a reload', async () => {
    const player = await (await Player.create(site)).load();
    await player.screenshot('title');
    await player.startLevel();
    const saved = await player.expectSave();
    await player.page.setViewportSize({ width: 320, height: 180 }); // software WebGL is slow
    await player.playByKeys(FIRST_REPLAY);
    await player.page.setViewportSize({ width: 960, height: 540 });
    await player.waitFor(() => window.canvas.clientWidth > 320);
    await player.runFrames(20);
    await player.screenshot('results');

    const run = await player.saveReplay();
    assert.match(readFileSync(run, 'utf8'), /^expect level.complete == true$/m);
    assert.match(runNative('replay', run), /^ok .* [1-9]\d* checkpoints held(?![^]*(skipped|drift))/);

    await saved();
    await player.page.reload();
    await player.waitForTitle();
    await player.screenshot('title-after-reload');
    assert.ok(FIRST_LEVEL in JSON.parse(await player.readSave('progress.json')).levels);
    assert.match(await player.readSave(`best/${FIRST_LEVEL}.replay`), /level.complete/);
    if (IS_SAMPLE) {
        await player.startLevel();
        await player.press('Escape');
        assert.ok(!readFileSync(await player.saveReplay(), 'utf8').includes(FIRST_LEVEL), 'Continue starts over');
    }
    await player.finish();
});

// The sample's levels have no save point, so the first is replaced in the page's memory.
if (IS_SAMPLE) {
    test('a game that is saved at a save point outlives a reload', async () => {
        const player = await (await Player.create(site)).load();
        await player.ask(([path, text]) => program.FS.writeFile(path, text), [`/assets/levels/${FIRST_LEVEL}`, `
            <map width="40" height="10" tilewidth="16" tileheight="16"><objectgroup>
            <object id="1" type="solid" y="144" width="640" height="16"/>
            <object id="2" type="player" x="30" y="144"/>
            <object id="3" type="save_point" x="100" y="144"/></objectgroup></map>`]);
        await player.startLevel();
        const saved = await player.expectSave();
        await player.page.keyboard.down(keyOf('right'));
        await player.runTicks(90);
        await saved();
        await player.page.reload();
        await player.waitForTitle();
        assert.equal(Number(JSON.parse(await player.readSave('save-1.json')).state['start.x']), 100);
        await player.finish();
    });
}

test('a dropped replay can be watched and raced, and any other file is refused', async () => {
    const player = await (await Player.create(site)).load();
    const title = await player.screen;
    writeFileSync(join(site.folder, 'notes.txt'), 'milk\n');
    await player.drop(join(site.folder, 'notes.txt'));
    assert.equal(await player.screen, title);
    assert.match(player.warnings.pop(), /notes.txt:1: .*replay/);

    await player.drop(FIRST_REPLAY);
    assert.equal(await player.screen, 'dropped_replay');
    await player.screenshot('dropped');
    await player.press('Enter');
    await player.runFrames(100);
    assert.equal(await player.screen, 'viewer');
    await player.screenshot('watching');
    await player.press('Escape', 'ArrowDown');
    await player.startLevel();
    await player.runTicks(40);
    await player.screenshot('racing');
    await player.finish();
});

for (const [name, width, height] of [['phone', 844, 390], ['phone-upright', 390, 844]]) {
    test(`touch starts a level, runs and jumps on a ${name}`, async () => {
        const phone = { viewport: { width, height }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
        const player = await (await Player.create(site, phone)).load();
        const session = await player.context.newCDPSession(player.page);
        const touch = async (type, ...controls) => {
            const boxes = await Promise.all(controls.map((id) => player.page.locator(`#${id}`).boundingBox()));
            const touchPoints = boxes.map((box, id) => ({ id, x: box.x + box.width / 2, y: box.y + box.height / 2 }));
            await session.send('Input.dispatchTouchEvent', { type, touchPoints });
        };
        await player.screenshot(`${name}-title`);
        await player.startLevel(() => player.use('#a', 'tap'));
        await player.runTicks(40);
        await touch('touchStart', 'dpright');
        await player.runTicks(10);
        await touch('touchStart', 'dpright', 'a');
        await player.runTicks(12);
        await player.screenshot(name);
        await touch('touchEnd');
        const buttons = await player.ask(() => [...document.querySelectorAll('#touch div:not([hidden]) span')]
            .filter((label) => label.textContent).map((label) => [label.parentElement.id, label.textContent]));
        for (const [control] of buttons) {
            await player.use(`#${control}`, 'tap');
            await player.runTicks(2);
        }
        await player.use('#start', 'tap');
        assert.ok(await player.runUntil('!game.isPlaying', 5));
        assertRanAndJumped((await player.traceRun('tap')).slice(0, 62), 40);
        const run = readFileSync(await player.saveReplay('tap'), 'utf8');
        for (const [, label] of buttons) assert.match(run, new RegExp(`^\\d+.* ${label.replaceAll(' ', '_')}\\b`, 'm'));
        await player.finish();
    });
}

// No browser lets a test press a real pad, so this one stands in at the Gamepad API.
function plugInPad() {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const axes = [0, 0, 0, 0];
    const pad = { id: 'Pad', index: 0, connected: true, mapping: 'standard', timestamp: 1, axes, buttons };
    navigator.getGamepads = () => [pad];
    window.setPad = (stick, ...held) => {
        pad.timestamp++;
        pad.axes[0] = stick;
        buttons.forEach((button, i) => Object.assign(button, { pressed: held.includes(i), value: +held.includes(i) }));
    };
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pad }));
}

test('a pad starts a level, runs and jumps', async () => {
    const [A, START] = [0, 9];
    const player = await (await Player.create(site)).load();
    const setPad = async (...state) => {
        await player.ask((values) => window.setPad(...values), state);
        await player.runFrames(1);
    };
    await player.ask(plugInPad);
    await player.runFrames(2);
    await player.startLevel(async () => { await setPad(0, A); await setPad(0); });
    await player.runTicks(40);
    await setPad(1, A);
    await player.runTicks(20);
    await setPad(0, START);
    assertRanAndJumped(await player.traceRun(), 40);
    await player.finish();
});
