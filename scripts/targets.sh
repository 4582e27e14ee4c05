# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets root, name and title
# Builds for Windows or the web, in build-windows/ or build-web/. The tests run the same build that
# is shipped.

readonly MINGW=x86_64-w64-mingw32

# choose_target --target TARGET: sets `target`, and `prefix`, the folder of its libraries. The folder's name
# changes with the recipes and the compiler, so libraries that no longer fit are never used.
choose_target() {
    local compiler recipe
    [[ ($# == 2 && $1 == --target) || ($# == 1 && $1 == --target=*) ]] || refuse_usage
    target=${2:-${1#--target=}}
    case $target in
    windows) compiler=$MINGW-gcc ;;
    web) compiler=emcc ;;
    *) echo "There is no target '$target'. The targets are windows and web." >&2 && exit 2 ;;
    esac
    if ! command -v apt-get >/dev/null; then
        echo "Building for $target needs Debian or Ubuntu. docs/shipping.md has ways to do it from other systems." >&2
        exit 2
    fi
    need cross "$target"
    # Debian's Emscripten needs Debian's Python and JavaScript tools, whatever is first on the PATH.
    export NODE_PATH=/usr/share/nodejs EMSDK_PYTHON=/usr/bin/python3
    # Emscripten is slow to start, so ccache must not start it a second time to preprocess.
    [[ $target != web ]] || export CCACHE_DEPEND=1
    recipe=$({ cat "$root/scripts/libraries.sh" && "$compiler" --version 2>/dev/null; } | sha256sum)
    prefix=${XDG_CACHE_HOME:-$HOME/.cache}/platformer-libraries/$target-${recipe::12}
    if [[ $prefix != /* || $prefix == *[[:space:]\'\"\$]* ]]; then
        echo "The libraries cannot be built in '$prefix'. Set XDG_CACHE_HOME to a full path with no space or quote." >&2
        exit 2
    fi
}

print_cross_file() {
    local launcher=''
    if command -v ccache >/dev/null; then launcher="'ccache', "; fi
    echo "[binaries]"
    echo "pkgconfig = 'pkg-config'"
    if [[ $target == windows ]]; then
        printf '%s\n' "c = [$launcher'$MINGW-gcc']" "ar = '$MINGW-ar'" "strip = '$MINGW-strip'" "windres = '$MINGW-windres'" \
            "[host_machine]" "system = 'windows'" "cpu_family = 'x86_64'" "cpu = 'x86_64'"
    else
        printf '%s\n' "c = [$launcher'emcc']" "ar = 'emar'" \
            "[host_machine]" "system = 'emscripten'" "cpu_family = 'wasm32'" "cpu = 'wasm32'"
    fi
    printf '%s\n' "endian = 'little'" \
        "[properties]" "needs_exe_wrapper = true" "pkg_config_libdir = ['$prefix/lib/pkgconfig', '$(font_prefix)/lib/pkgconfig']" \
        "[built-in options]" "prefer_static = true"
}

# configure_target FOLDER OPTION...: meson reads a cross file only for a new folder.
configure_target() {
    local -r cross_file=$root/$1/cross.ini
    # A page cannot send UDP. Its tests need no programs of their own, and it has no symbols to strip.
    local desktop=enabled strip=true
    [[ $target != web ]] || desktop=disabled strip=false
    build_libraries
    if has_font_file; then build_font_libraries; fi
    if [[ ! -f $cross_file || $(<"$cross_file") != "$(print_cross_file)" ]]; then
        rm -rf "${root:?}/$1"
        mkdir "$root/$1"
        print_cross_file >"$cross_file"
    fi
    configure "$1" --cross-file "$cross_file" -Dzstd=enabled -Dsound=enabled -Dnet=$desktop -Ddevtools=false \
        "$(ttf_option)" -Ddebug=false -Db_staticpic=false -Dtests=$desktop -Dstrip=$strip --prefix=/ "${@:2}"
}

# build_target [NINJA_TARGET...]: by default, only the game's program.
build_target() {
    configure_target "build-$target"
    (($#)) || set -- "$(program_of_target)"
    ninja -C "$root/build-$target" "$@" >&2
}

program_of_target() { if [[ $target == windows ]]; then echo "$name.exe"; else echo "$name.js"; fi; }

# Installs Playwright and ESLint, outside the folders that are searched for tests and scripts.
install_node_tools() {
    local -r source=$root/tests/ports/web folder=$root/build-node
    need browser
    if cmp -s "$source/package-lock.json" "$folder/installed"; then return; fi
    mkdir -p "$folder"
    cp "$source"/package{,-lock}.json "$folder"
    quietly npm ci --prefix "$folder" --ignore-scripts --no-audit --no-fund
    cp "$source/package-lock.json" "$folder/installed"
}

# Wine gets a folder of its own, so that the user's is left alone. Its server is kept up between
# programs, and stopped when ./dev ends.
start_wine() {
    need wine
    export WINEPREFIX=${prefix%/*}/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
    mkdir -p "$WINEPREFIX"
    trap 'wineserver --kill || true' EXIT
    wineserver -p600 || true # another ./dev may have started it
    # Wine's services keep the streams of the program that starts them, so this must not be a pipe.
    DISPLAY='' WAYLAND_DISPLAY='' wine wineboot --init >"$WINEPREFIX.log" 2>&1 || { cat "$WINEPREFIX.log" >&2 && exit 1; }
}

# Makes the archive and the programs that tests/ports/ needs, and tells the tests where they are.
prepare_target_tests() {
    export PORT_BUILD=$root/build-$target PORT_ARCHIVE
    PORT_ARCHIVE=$(set -e && package_for_target)
    if [[ $target == web ]]; then
        install_node_tools
    else
        build_target port-tests
        start_wine
    fi
}
