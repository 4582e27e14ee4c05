// Serves the web archive on 127.0.0.1, and opens it in headless Chromium.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT = fileURLToPath(new URL('../../../', import.meta.url));
const { chromium } = createRequire(join(PROJECT, 'build-node/'))('playwright-core');

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.png': 'image/png' };
// The site is below the root, as it is on itch.io and on GitHub Pages.
const BASE = '/some/folder/';

const CHROMIUM_FLAGS = [
    '--disable-background-networking', '--disable-component-update', '--disable-quic', '--disable-sync',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--enable-unsafe-swiftshader',
];

export async function listen(handle) {
    const server = createServer(handle).listen(0, '127.0.0.1').unref();
    await once(server, 'listening');
    return `http://127.0.0.1:${server.address().port}`;
}

export async function openSite(flags = []) {
    const folder = mkdtempSync(join(tmpdir(), 'web-test-'));
    execFileSync('python3', ['-m', 'zipfile', '-e', process.env.PORT_ARCHIVE, join(folder, 'site')]);
    const origin = await listen((request, response) => {
        const path = join(folder, 'site', new URL(request.url, origin).pathname.replace(BASE, '/'));
        if (!extname(path) || !existsSync(path)) return response.writeHead(404).end();
        response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' });
        return response.end(readFileSync(path));
    });
    const browser = await chromium.launch({
        executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
        args: [...CHROMIUM_FLAGS, ...flags],
    });
    const pictures = join(process.env.PORT_BUILD, 'screenshots');
    mkdirSync(pictures, { recursive: true });
    return {
        url: `${origin}${BASE}index.html`,
        folder,
        pictures,
        browser,
        async close() {
            await browser.close();
            rmSync(folder, { recursive: true });
        },
    };
}
