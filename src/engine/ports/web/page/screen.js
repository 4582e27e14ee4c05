// The size of the canvas, and full screen.

/** Keeps the picture as large as the frame allows, with its edges on whole pixels of the display. */
export function keepFitted(game, canvas) {
    const stage = canvas.parentElement;
    const fit = () => {
        const area = stage.getBoundingClientRect();
        const width = Math.round(area.width * devicePixelRatio);
        const height = Math.round(area.height * devicePixelRatio);
        game.fit(width, height);
        const scale = Math.min(width / canvas.width, height / canvas.height);
        const shownWidth = Math.round(canvas.width * scale);
        const shownHeight = Math.round(canvas.height * scale);
        const inCss = (pixels) => `${Math.floor(pixels) / devicePixelRatio}px`;
        Object.assign(canvas.style, {
            width: inCss(shownWidth),
            height: inCss(shownHeight),
            left: inCss((width - shownWidth) / 2),
            top: inCss((height - shownHeight) / 2),
        });
    };
    // A window that moves to another display may change its pixel ratio and keep its size.
    const watchRatio = () => {
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, { once: true });
        fit();
    };
    new ResizeObserver(fit).observe(stage);
    watchRatio();
}

export const isFullScreen = () => Boolean(document.fullscreenElement);

/**
 * The whole page goes full screen, so that the touch controls come too. A browser allows it only just
 * after a key or a click, and in a frame only if the site around it does. Otherwise nothing happens.
 */
export function setFullScreen(isFull) {
    if (!isFull) document.exitFullscreen();
    else if (document.fullscreenEnabled && navigator.userActivation?.isActive !== false)
        document.documentElement.requestFullscreen({ navigationUI: 'hide' }).catch(() => {});
}
