// Starts and stops the sound. A browser lets it start only on certain gestures: Escape and the first
// half of a touch do not count. Emscripten tries only once, so this tries on each until it works.

export function controlSound(program) {
    const audio = program.SDL2?.audioContext;
    if (!audio) return;
    const update = () => {
        if (document.hidden) audio.suspend();
        else if (audio.state !== 'running' && navigator.userActivation?.hasBeenActive !== false) audio.resume();
    };
    for (const type of ['keydown', 'pointerup', 'touchend', 'click']) addEventListener(type, update, true);
    document.addEventListener('visibilitychange', update);
}
