// Helpers for the program's file system, which Emscripten keeps in memory.

/** Writes a file, and makes the folders above it. */
export function writeFile(FS, path, bytes) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    FS.writeFile(path, bytes);
}

/** Yields the path and the status of each file below a folder. */
export function* eachFile(FS, folder) {
    for (const name of FS.readdir(folder)) {
        if (name === '.' || name === '..') continue;
        const path = `${folder}/${name}`;
        const status = FS.stat(path);
        if (FS.isDir(status.mode)) yield* eachFile(FS, path);
        else yield [path, status];
    }
}
