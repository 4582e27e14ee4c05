# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets root, name and title
# Sets up build folders, and builds the program.

readonly FEATURES=(-Dzstd=enabled -Dsound=enabled -Dnet=enabled -Dttf=enabled)

# Runs a command, and shows what it printed only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        echo "$output" >&2
        exit 1
    }
}

# meson_setup FOLDER OPTION...
meson_setup() {
    if [[ -f $1/build.ninja ]]; then set -- "$@" --reconfigure; fi
    meson setup "$1" "$root" "${@:2}"
}

# set_up FOLDER OPTION...: meson first runs with downloads off, so that if it turns out to need
# Chipmunk's source, apt can be asked before upstream.
set_up() {
    local output
    output=$(meson_setup "$@" --wrap-mode=nodownload 2>&1) && return
    if [[ $output != *'subproject downloading is disabled'* ]]; then
        echo "$output" >&2
        exit 1
    fi
    echo "The system has no Chipmunk that gives the reference results. Fetching its source." >&2
    if command -v apt-get >/dev/null; then
        cache_chipmunk_source || echo "apt does not have it. Trying $(wrap_value source_url)" >&2
    fi
    quietly meson_setup "$@" --wrap-mode=default
}

# Meson looks for test files, replays and levels only when it is set up.
list_test_inputs() (
    cd "$root/tests" 2>/dev/null || exit 0
    find . -name 'test_*' | sort
    support/list_files.sh replays 2>&1 || true
    support/list_files.sh solvable 2>&1 || true
    support/list_files.sh worlds 2>&1 | sed 's/^/world /' || true
)

# Fails once the system's Chipmunk has been removed, or replaced by one that rounds differently.
chipmunk_is_right() {
    [[ ! -f $1/cross.ini ]] || return 0 # a cross build has its own, from source
    { ninja -C "$1" src/engine/physics/chipmunk-probe && "$1/src/engine/physics/chipmunk-probe"; } >/dev/null 2>&1
}

# configure FOLDER OPTION...: does nothing if the folder already has these options, a test for each
# test file, replay and level, and a Chipmunk that passes the probe.
configure() {
    local -r folder=$root/$1 stamp=$root/$1/dev-options
    shift
    local -r wanted="$* $(list_test_inputs)"
    [[ -f $folder/build.ninja && -f $stamp && $(<"$stamp") == "$wanted" ]] && chipmunk_is_right "$folder" && return
    rm -f "$stamp"
    set_up "$folder" "$@"
    echo "$wanted" >"$stamp"
}

configure_usual() {
    local tests=disabled
    if is_present library:cmocka; then tests=enabled; fi
    configure build "${FEATURES[@]}" -Dtests=$tests
}

build() {
    need build
    configure_usual
    ninja -C "$root/build" "$name" >&2 || exit
    # A title that could not be the program's name leads to it.
    if [[ -n $title && $name != "$(tr '[:upper:]' '[:lower:]' <<<"$title")" && $title != */* && ! -e $root/build/$title ]]; then
        ln -s -- "$name" "$root/build/$title"
    fi
}
