// The controls on a touch screen. They work a virtual game pad, and each shows the name of the game's
// button that it is bound to. page.css places them.

// SDL's name for the control, its label, and its class in page.css.
const BUTTONS = [
    ['a', 'A', 'face'], ['b', 'B', 'face'], ['x', 'X', 'face'], ['y', 'Y', 'face'],
    ['leftshoulder', 'LB', 'left'], ['lefttrigger', 'LT', 'left'], ['leftstick', 'LS', 'left'],
    ['rightshoulder', 'RB', 'right'], ['righttrigger', 'RT', 'right'], ['rightstick', 'RS', 'right'],
    ['back', 'Back', 'left'], ['start', 'II', 'pause'],
];
const MENU_CONTROLS = ['a', 'b', 'start'];
const DIRECTIONS = ['dpleft', 'dpright', 'dpup', 'dpdown'];

// As parts of the d-pad's radius. Up and down ask for more, since a running thumb drifts.
const ACROSS_ZONE = 0.2;
const UPRIGHT_ZONE = 0.45;
// A touch this far from a button's centre, in its radii, still presses it.
const BUTTON_REACH = 1.4;

/** A point's offset from the centre of an element, in the element's half sizes. */
function offsetFrom(element, point) {
    const box = element.getBoundingClientRect();
    return [2 * (point.clientX - box.left) / box.width - 1, 2 * (point.clientY - box.top) / box.height - 1];
}

function directionsAt(dpad, point) {
    const [x, y] = offsetFrom(dpad, point);
    const across = Math.abs(x) > Math.max(ACROSS_ZONE, Math.abs(y) / 2);
    const upright = Math.abs(y) > Math.max(UPRIGHT_ZONE, Math.abs(x) / 2);
    return [...(across ? [x < 0 ? 'dpleft' : 'dpright'] : []), ...(upright ? [y < 0 ? 'dpup' : 'dpdown'] : [])];
}

function makeElement(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}

export class TouchControls {
    #game;
    #area = document.getElementById('touch');
    #dpad = makeElement('div', { id: 'dpad' }, ...DIRECTIONS.map((id) => makeElement('span', { id })));
    #buttons = BUTTONS.map(([id, label, className]) =>
        makeElement('div', { id, className }, makeElement('b', {}, label), makeElement('span', {})));
    /** For each finger: whether it began on the d-pad, and the controls that it holds. */
    #fingers = new Map();
    /** Pressed since the last frame, so that a tap which is shorter than a frame still counts. */
    #tapped = new Set();
    #lastHeld = new Set();

    constructor(game) {
        this.#game = game;
        this.#area.append(this.#dpad, ...this.#buttons);
        this.#area.addEventListener('pointerdown', (event) => {
            this.#fingers.set(event.pointerId, { isOnDpad: this.#dpad.contains(event.target), controls: [] });
            this.#move(event);
        });
        addEventListener('pointermove', (event) => this.#move(event));
        for (const type of ['pointerup', 'pointercancel'])
            addEventListener(type, (event) => this.#fingers.delete(event.pointerId));
        this.#area.addEventListener('contextmenu', (event) => event.preventDefault());

        // A laptop may have both a touch screen and keys, so the controls follow what was used last.
        addEventListener('pointerdown', (event) => event.pointerType === 'touch' && this.#show(true), true);
        for (const type of ['keydown', 'gamepadconnected']) addEventListener(type, () => this.#show(false));
        this.#show(matchMedia('(pointer: coarse)').matches);
        this.relabel();
    }

    get isShown() { return !this.#area.hidden; }

    #show(isShown) {
        this.#area.hidden = !isShown;
        document.body.classList.toggle('touch', isShown);
    }

    /** Call it when the player may have changed the bindings. A control that does nothing is hidden. */
    relabel() {
        const rows = { left: 0, right: 0 };
        for (const button of this.#buttons) {
            const name = this.#game.buttonOfControl(button.id);
            const side = button.classList[0];
            button.lastChild.textContent = this.#game.isPlaying ? name.replaceAll('_', ' ') : '';
            button.hidden = !name && !MENU_CONTROLS.includes(button.id);
            if (!button.hidden && side in rows) button.style.setProperty('--row', rows[side]++);
        }
    }

    /** A thumb keeps the d-pad wherever it slides to. Any other finger holds the button nearest to it. */
    #move(event) {
        const finger = this.#fingers.get(event.pointerId);
        if (!finger) return;
        const controls = finger.isOnDpad ? directionsAt(this.#dpad, event) : this.#buttonAt(event);
        for (const control of controls) if (!finger.controls.includes(control)) this.#tapped.add(control);
        finger.controls = controls;
    }

    #buttonAt(point) {
        const near = this.#buttons
            .filter((button) => !button.hidden && getComputedStyle(button).visibility === 'visible')
            .map((button) => ({ id: button.id, distance: Math.hypot(...offsetFrom(button, point)) }))
            .filter(({ distance }) => distance <= BUTTON_REACH)
            .sort((one, other) => one.distance - other.distance);
        return near.slice(0, 1).map(({ id }) => id);
    }

    /** Call it before each frame. */
    update() {
        const held = new Set([...this.#tapped, ...[...this.#fingers.values()].flatMap((finger) => finger.controls)]);
        this.#tapped.clear();
        for (const control of new Set([...held, ...this.#lastHeld])) {
            if (held.has(control) === this.#lastHeld.has(control)) continue;
            this.#game.holdControl(control, held.has(control));
            document.getElementById(control).classList.toggle('held', held.has(control));
        }
        this.#lastHeld = held;
    }
}
