// Runs a command of the web build, on this machine's files: run_in_node.mjs PROGRAM.wasm ARGUMENT...
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, resolve } from 'node:path';

const [wasm, ...args] = process.argv.slice(2);
const createProgram = createRequire(import.meta.url)(resolve(wasm.replace(/wasm$/, 'js')));
const printed = { 1: [], 2: [] };

const program = await createProgram({
    wasmBinary: readFileSync(wasm),
    // With these the streams are bytes, and not a terminal.
    stdout: (byte) => printed[1].push(byte),
    stderr: (byte) => printed[2].push(byte),
});

// The program's own root cannot be replaced, so each folder below it that is needed is mounted.
const { FS } = program;
for (const top of new Set([process.cwd(), ...args.filter(isAbsolute)].map((path) => `/${path.split('/')[1]}`))) {
    FS.mkdirTree(top);
    FS.mount(FS.filesystems.NODEFS, { root: top }, top);
}
FS.chdir(process.cwd());

try {
    process.exitCode = program.callMain(args);
} finally {
    for (const [stream, bytes] of Object.entries(printed)) writeFileSync(Number(stream), Uint8Array.from(bytes));
}
