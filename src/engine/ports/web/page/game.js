// The functions of ../exports.h, as methods.

export class Game {
    #program;
    #shell;

    /** Runs `main`, which returns once the first screen is open. Throws if it is not. */
    constructor(program, args) {
        this.#program = program;
        program.callMain(args);
        this.#shell = program.ccall('web_shell', 'number');
        if (!this.#shell) throw new Error('it did not open');
    }

    #call(name, result, ...args) {
        const types = args.map((value) => typeof value);
        return this.#program.ccall(name, result, ['number', ...types], [this.#shell, ...args]);
    }

    get isPlaying() { return this.#call('web_is_playing', 'boolean'); }
    get hasRun() { return this.#call('web_has_run', 'boolean'); }
    get screenName() { return this.#call('web_screen_name', 'string'); }
    get tick() { return this.#call('web_tick', 'number'); }

    frame(seconds) { this.#call('web_frame', null, seconds); }
    fit(width, height) { this.#call('web_fit', null, width, height); }
    pause() { this.#call('web_pause', null); }
    writeRun(path) { return this.#call('web_write_run', 'string', path); }
    openReplay(path) { this.#call('web_open_replay', null, path); }
    holdControl(control, isDown) { this.#call('web_hold_control', null, control, isDown); }
    buttonOfControl(control) { return this.#call('web_button_of_control', 'string', control); }
}
