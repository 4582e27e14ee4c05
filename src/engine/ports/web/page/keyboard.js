// Shares the keys between the game and the browser. SDL takes every key that reaches it, which is why
// the arrows and Space do not scroll the page.

const BROWSER_KEYS = ['F5', 'F12'];
const BROWSER_KEYS_WITH_CONTROL = ['KeyR', 'KeyL', 'Minus', 'Equal', 'Digit0'];

function isForBrowser(event, game) {
    if (event.metaKey || BROWSER_KEYS.includes(event.code)) return true;
    if (event.ctrlKey && BROWSER_KEYS_WITH_CONTROL.includes(event.code)) return true;
    // In a menu, Tab leads to the page's own buttons, and Enter or Space presses one.
    if (game.isPlaying) return false;
    const isOnButton = event.target instanceof HTMLButtonElement;
    return event.code === 'Tab' || (isOnButton && ['Enter', 'Space'].includes(event.code));
}

export function shareKeyboard(game) {
    for (const type of ['keydown', 'keypress'])
        addEventListener(type, (event) => isForBrowser(event, game) && event.stopImmediatePropagation(), true);
    // A button that kept the focus would take the next Enter from the game.
    addEventListener('click', () => document.activeElement?.blur());
    // SDL cancels the click that would give the focus to a page in a frame. That click must do nothing
    // else, since it may land on a row of the pause menu.
    let hadFocus = true;
    addEventListener('pointerdown', () => {
        hadFocus = document.hasFocus();
        window.focus();
    }, true);
    addEventListener('mousedown', (event) => hadFocus || event.stopPropagation(), true);
    window.focus();
}
