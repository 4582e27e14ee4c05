// When a download, the storage or the graphics fail, the page says so, and plays on if it can.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Player } from './player.mjs';
import { openSite } from './site.mjs';

const site = await openSite();
after(() => site.close());

async function cutShort(route) {
    const body = await (await route.fetch()).body();
    await route.fulfill({ body: body.subarray(0, body.length / 2) });
}

const FAULTS = [
    ['the program is missing', /pack-0.bin$/, (route) => route.fulfill({ status: 404 })],
    ['the program is cut short', /pack-0.bin$/, cutShort],
    ["the program's script is missing", /program.js$/, (route) => route.abort()],
    ["one of the page's scripts is missing", /storage.js$/, (route) => route.abort()],
];

for (const [name, file, answer] of FAULTS) {
    test(`it says so if ${name}`, async () => {
        const player = await Player.create(site);
        await player.page.route(file, answer);
        await player.page.goto(site.url);
        await player.waitForMessage('The game could not be downloaded');
        await player.screenshot('no-download');
        assert.ok(!await player.ask(() => 'game' in window));
        await player.context.close();
    });
}

test('without its sound the game says so, plays, and gets it later', async () => {
    const player = await Player.create(site);
    await player.page.route(/pack-1.bin$/, (route) => route.abort());
    await player.load();
    await player.waitForMessage('Some of the sound could not be downloaded');
    await player.startLevel();
    await player.press('Space');
    await player.runTicks(10);
    await player.page.unrouteAll();
    await player.waitFor(() => !document.getElementById('messages').innerText);
    assert.deepEqual(player.warnings, []);
    await player.context.close();
});

test('with storage forbidden it says so, and plays', async () => {
    const player = await Player.create(site);
    await player.page.addInitScript(() => {
        IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };
    });
    await player.load();
    assert.match(await player.messages, /will not let the game save \(SecurityError\)/);
    await player.screenshot('no-storage');
    await player.startLevel();
    await player.finish();
});

test('with storage full it says so, and saves once there is room', async () => {
    const player = await (await Player.create(site)).load();
    const saved = await player.expectSave();
    await player.ask(() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };
        program.FS.writeFile('/saves/file', 'kept');
    });
    await player.waitForMessage('could not be saved (QuotaExceededError)');
    await player.ask(() => { IDBObjectStore.prototype.put = window.put; });
    await saved();
    assert.equal(await player.messages, '');
    await player.page.reload();
    await player.waitForTitle();
    assert.equal(await player.readSave('file'), 'kept');
    await player.finish();
});

test('without WebGL it draws in software', async () => {
    const plain = await openSite(['--disable-3d-apis']);
    try {
        const player = await (await Player.create(plain)).load();
        await player.startLevel();
        await player.runTicks(40);
        await player.screenshot('no-webgl');
        const colours = await player.ask(() => {
            const { width, height } = window.canvas;
            const { data } = window.canvas.getContext('2d').getImageData(0, 0, width, height);
            return new Set(new Uint32Array(data.buffer)).size;
        });
        assert.ok(colours > 4);
        await player.finish();
    } finally {
        await plain.close();
    }
});
