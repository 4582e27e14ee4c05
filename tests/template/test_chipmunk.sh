#!/usr/bin/env bash
# When the system's Chipmunk is replaced by one built with -ffast-math, ./dev builds its own.
# shellcheck source=tests/template/support.sh
source "$(dirname "$0")/support.sh"

uses_system_chipmunk() { ldd "$1" | grep -q libchipmunk; }

# Makes fast/libchipmunk.so.7, as Chipmunk's own CMake files do for a release.
build_fast_math_library() {
    mkdir fast
    (
        # shellcheck source=scripts/sources.sh
        source "$project/scripts/sources.sh"
        # shellcheck source=scripts/chipmunk.sh
        source "$project/scripts/chipmunk.sh"
        download_source_package chipmunk "$PWD/fast"
        cd fast
        tar -xzf chipmunk_*.orig.tar.gz --strip-components 1
        rm src/cpHastySpace.c
        cc -O1 -ffast-math -DNDEBUG -fPIC -w -Iinclude -c src/*.c
        cc -shared ./*.o -lm -o libchipmunk.so.7
    )
}

test_a_fast_math_library_is_refused_and_the_build_from_source_plays_the_same() {
    need_programs apt-get ldd
    build_fast_math_library
    "$program" replay "$project/tests/replays" >expected
    "$project/dev" new pogo game
    # The source must come from apt, and never from upstream.
    edit_file game/subprojects/chipmunk.wrap "s|^source_url = .*|source_url = file:///no/such/file|"

    if uses_system_chipmunk "$program"; then
        game/dev build
        uses_system_chipmunk game/build/pogo
        local -i status=0
        LD_LIBRARY_PATH=$PWD/fast game/build/pogo replay "$project/tests/replays" 2>err || status=$?
        ((status == 2))
        expect_text err 'as builds with -ffast-math'
    fi

    export LD_LIBRARY_PATH=$PWD/fast
    game/dev build
    if uses_system_chipmunk game/build/pogo; then return 1; fi
    game/build/pogo replay "$project/tests/replays" >played
    diff expected played
    [[ -z $(git -C game ls-files --others --exclude-standard) ]]
    meson introspect game/build --installed >installed
    expect_text installed share/doc/pogo/LICENSE.chipmunk
}

run_tests
