#!/usr/bin/env bash
# ./dev new
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

export CFLAGS='-O1 -g0' # most of the time is the compiler's

test_a_folder_that_is_not_empty_and_a_name_that_cannot_be_are_refused() {
    mkdir full && touch full/.mine
    local -i status=0
    "$project/dev" new pogo full 2>err || status=$?
    ((status == 2))
    expect_text err 'not an empty folder'
    [[ $(ls -A full) == .mine ]]
    local name
    for name in '' ' ' $'two\nlines' 'back\slash'; do
        if "$project/dev" new "$name" game; then return 1; fi
    done
    [[ ! -e game ]]
}

test_a_name_that_meson_keeps_for_itself_gets_another_program() {
    "$project/dev" new test ./-game --bare
    expect_text ./-game/meson.build "project('test-game'"
}

test_a_game_is_made_in_the_working_folder_with_the_wrap_and_no_library_source() {
    mkdir here && cd here
    "$project/dev" new pogo . --bare
    [[ $(git ls-files subprojects) == $'subprojects/chipmunk.wrap\nsubprojects/packagefiles/chipmunk/meson.build' ]]
    [[ -z $(git status --porcelain --ignored) ]]
    ./dev help
}

test_a_copy_that_fails_half_way_leaves_nothing() {
    mkdir bin empty
    printf '#!/bin/sh\n%q "$@"\nexit 1\n' "$(command -v cp)" >bin/cp
    chmod +x bin/cp
    local folder
    for folder in deep/game empty; do
        if PATH=$PWD/bin:$PATH "$project/dev" new pogo "$folder"; then return 1; fi
    done
    [[ $(ls -A) == $'bin\nempty' && -z $(ls -A empty) ]]
}

test_files_behind_links_and_another_repository_are_left_alone() {
    mkdir template
    (cd "$project" && tar -cf - .ci .clang-* .git?* .template LICENSE README.md assets dev docs meson* scripts src subprojects tests) |
        tar -C template -xf -
    mv template/assets/sprites mine
    ln -s "$PWD/mine" template/assets/sprites
    git init --quiet --bare other.git
    GIT_DIR=$PWD/other.git template/dev new pogo game --bare
    diff -r mine "$project/assets/sprites"
    [[ -z $(git -C other.git for-each-ref) && -d game/.git && -f game/assets/sprites/hero.png ]]
}

# One build serves for all of this, since it takes minutes.
test_a_whole_game_takes_its_name_as_text_passes_its_tests_and_has_a_new_enemy_online() {
    # shellcheck disable=SC2016 # it must not be expanded
    local -r title='Bob'\''s "$(touch x)" & 100%s ??/ é' name=bobs-touch-x-100-s
    "$project/dev" new "$title" 'my game'
    cd 'my game'
    [[ $(head -n 1 README.md) == "# $title" && $(git rev-list --count HEAD) == 1 && ! -e x && ! -e ../x ]]
    ./dev test
    grep -qaF -- "$title" "build/$name"
    expect_text "build/$name.desktop" "Name=$title"

    cp "$project/.template/bare/assets/tiles/"* assets/tiles
    python3 "$project/tests/template/follow.py" docs/tutorial.md 2 4
    printf 'rollick-replay 1\n40 right\n200\nexpect flea.x < 180\n' >watch.replay
    "build/$name" serve yard.tmx --bind 127.0.0.1 --port 0 --code a --ticks 1200 >served &
    local -r server=$!
    wait_for served 'with the code'
    "build/$name" join "127.0.0.1:$(awk '{ print $4; exit }' served)" --code a --headless --input watch.replay
    kill $server
}

run_tests
