// Downloads the last run, and takes a replay that is dropped on the page or chosen in a dialog.
import { writeFile } from './files.js';
import { hideMessage, showMessage } from './messages.js';

// The file is held in memory. An hour of four players on sticks is well under this.
const LARGEST_REPLAY_MEGABYTES = 64;

function saveRun(game, FS) {
    const path = '/tmp/run.replay';
    const name = game.writeRun(path);
    if (!name) return;
    const url = URL.createObjectURL(new Blob([FS.readFile(path)], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href: url, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

let opened = 0;

async function openReplay(game, FS, file) {
    // A folder for each, since a race may still be reading an earlier file of the same name.
    const path = `/tmp/opened-${++opened}/${file.name}`;
    hideMessage('replay');
    try {
        if (file.size > LARGEST_REPLAY_MEGABYTES * 2 ** 20)
            throw new Error(`it is over ${LARGEST_REPLAY_MEGABYTES} MB`);
        writeFile(FS, path, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
        showMessage('replay', `${file.name} could not be read: ${error.message}`);
        return;
    }
    game.openReplay(path);
}

export function shareReplays(game, FS) {
    const chooser = document.getElementById('replay-file');
    document.getElementById('save-replay').onclick = () => saveRun(game, FS);
    document.getElementById('open-replay').onclick = () => chooser.click();
    chooser.onchange = () => {
        if (chooser.files.length) openReplay(game, FS, chooser.files[0]);
        chooser.value = ''; // or choosing the same file again would not be a change
    };
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
        event.preventDefault();
        window.focus();
        if (event.dataTransfer.files.length) openReplay(game, FS, event.dataTransfer.files[0]);
    });
}
