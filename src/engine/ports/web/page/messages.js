// Tells the player what has gone wrong. There is at most one message on each topic.

const shown = new Map();

export function hideMessage(topic) {
    shown.get(topic)?.remove();
    shown.delete(topic);
}

/** By default the message has a button that dismisses it, after which it does not come back. */
export function showMessage(topic, text, label = 'OK', action = (message) => message.remove()) {
    if (shown.has(topic)) return;
    const message = document.createElement('p');
    const button = document.createElement('button');
    button.textContent = label;
    button.onclick = () => action(message);
    message.append(text, button);
    document.getElementById('messages').append(message);
    shown.set(topic, message);
}

/** For a fault that the game cannot go on from. */
export function showFatalMessage(text) {
    showMessage('fatal', text, 'Reload', () => location.reload());
}
