// The functions of platform/host.h. Each passes the call on to `host`, which page/main.js supplies.
mergeInto(LibraryManager.library, {
    host_set_full_screen: function (sdlWindow, isFull) {
        Module.host.setFullScreen(Boolean(isFull));
    },
    host_is_full_screen: function () {
        return Module.host.isFullScreen();
    },
    host_is_downloading: function (path) {
        return Module.host.isDownloading(UTF8ToString(path));
    },
});
