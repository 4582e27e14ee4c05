// `./dev bench --target web`: watches each replay in Chromium in real time, and times the page's frames.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Player } from './player.mjs';
import { openSite, PROJECT } from './site.mjs';

const FRAMES_IN_A_SCENE = 60;

// Gives the frames back to the browser, and records the work of each, until the replay stops.
async function timeFrames() {
    const times = [];
    for (let still = 0; still < 30;) {
        await new Promise((resolve) => { window.requestRealFrame(resolve); });
        const before = window.drawCount;
        const start = performance.now();
        window.runFrame(1000 / 60);
        const work = performance.now() - start;
        // At its end the viewer pauses, and then draws only a few frames a second.
        still = window.drawCount === before ? still + 1 : still;
        if (!still) times.push(work);
    }
    return times;
}

function countDraws() {
    const { clear } = WebGLRenderingContext.prototype;
    window.drawCount = 0;
    WebGLRenderingContext.prototype.clear = function counted(mask) {
        window.drawCount++;
        clear.call(this, mask);
    };
}

const report = (name, value, unit) => console.log(`${name} ${value.toFixed(2)} ${unit}`);
const mean = (times) => times.reduce((sum, time) => sum + time) / times.length;

const site = await openSite();
const folder = join(PROJECT, 'tests/replays');
const all = [];
let busiest = 0;
const named = process.argv.slice(2).map((name) => `${basename(name, '.replay')}.replay`);
for (const file of named.length ? named : readdirSync(folder).filter((name) => name.endsWith('.replay'))) {
    const player = await Player.create(site);
    await player.page.addInitScript(countDraws);
    await player.load();
    await player.drop(join(folder, file));
    // A replay whose level lies beside it, and not among the assets, cannot be watched in the page.
    if (await player.screen !== 'dropped_replay') {
        console.error(`Skipped: ${player.warnings.join(' ')}`);
        await player.context.close();
        continue;
    }
    await player.press('Enter');
    const times = await player.ask(timeFrames);
    const worst = Math.max(...times.map((time, i) => mean(times.slice(Math.max(0, i - FRAMES_IN_A_SCENE), i + 1)))
        .slice(Math.min(FRAMES_IN_A_SCENE, times.length - 1)));
    report(`web_frame_busiest_in_${basename(file, '.replay')}`, worst, 'ms');
    busiest = Math.max(busiest, worst);
    all.push(...times);
    await player.finish();
}
all.sort((one, other) => one - other);
report('web_frame_mean', mean(all), 'ms');
report('web_frame_99th_percentile', all[Math.floor(0.99 * all.length)], 'ms');
report('web_frame_busiest', busiest, 'ms');
report('web_frame_busiest_share_at_60_hz', busiest * 6, '%');
await site.close();
