#!/usr/bin/env bash
# A bare game passes its own tests, before and after the tutorial is followed in it.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

export CFLAGS='-O1 -g0' # most of the time is the compiler's

test_the_tutorial_works_in_a_bare_game() {
    "$project/dev" new pogo game --bare
    cd game
    [[ ! -e src/modules/online && ! -e src/modules/dungeon && $(ls assets/levels) == first.tmx ]]
    ./dev test
    [[ -z $(git status --porcelain) ]]
    python3 "$project/tests/template/follow.py" docs/tutorial.md
    cp "$project/tests/released/0.1/maker/hopper.c" src/game/entities # as a maker wrote it for 0.1
    grep -qF '"name": "hopper"' assets/pogo.tiled-project
    ./dev test
    if command -v actionlint; then actionlint; fi
}

run_tests
