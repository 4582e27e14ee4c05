#!/usr/bin/env bash
# A bare game passes its own tests, before and after the tutorial is followed in it. The same game is
# then played in a window, and its code is changed while it runs.
# shellcheck source=tests/template/support.sh
source "$(dirname "$0")/support.sh"

# print_from FILE TEXT FORMAT: has the line of C that holds TEXT print to standard error first.
print_from() {
    edit_file "$1" -e '1i\
#include <stdio.h>' -e "s|$2|fprintf(stderr, $3); &|"
}

# Lists the engine's files that would be compiled again after each of the game's headers is touched.
engine_files_rebuilt() {
    find src/game -name '*.h' -exec touch {} +
    ninja -C build -n -v pogo >planned
    expect_text planned 'src/game/entities/player.c'
    grep -E -- '-c \.\./src/(engine|modules)/' planned || true
}

start_playing() {
    Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 640x360x24 3>display &
    server=$!
    trap 'kill "$server" ${game:-} 2>/dev/null || true' EXIT
    wait_for display '[0-9]'
    DISPLAY=:$(<display)
    export DISPLAY SDL_VIDEODRIVER=x11
    ./dev build
    ./dev play 2>err &
    game=$!
    wait_for_window
}

check_the_new_screen_and_new_code() {
    local -r walker=src/game/entities/walker.c
    print_from src/game/screens/credits.c 'ui_text(shell,' '"credits at %.0f\\n", credits->height'
    print_from src/game/entities/player.c 'player_move(&turn);' \
        '"old code: tick %d x %.3f\\n", world->state.tick, self->body.position.x'
    start_playing
    xdotool key Down Down Return
    wait_for err '^credits at [1-9]'
    xdotool key Escape Up Up Return
    wait_for err '^old code: tick 30 '
    xdotool keydown Right sleep 0.3 keyup Right sleep 0.5

    cp "$walker" walker.kept
    echo 'this is no C' >>"$walker"
    wait_for err 'walker.c:[0-9:]+ error'
    local -r ticks=$(grep -c '^old code' err)
    wait_for err "^old code: tick $((ticks + 30)) "

    # The player's struct gains a field at its start, which moves every other.
    cp walker.kept "$walker"
    edit_file src/game/entities/player_state.h 's/    Timer life;/    double gained[3];\n&/'
    edit_file src/game/entities/player.c -e 's/old code/new code/' \
        -e 's/    {FIELD(Player, deaths)},/&{FIELD_ARRAY(Player, gained)},/'
    wait_for err '^new code' || wait_for err '^new code' || wait_for err '^new code'
    local -a first last next
    read -r -a first < <(grep -m 1 '^old code' err)
    read -r -a last < <(grep '^old code' err | tail -n 1)
    read -r -a next < <(grep -m 1 '^new code' err)
    ((next[3] == last[3] + 1))
    [[ ${next[5]} == "${last[5]}" && ${next[5]} != "${first[5]}" ]]
    kill "$game"
    wait "$game"
    game=
}

test_the_tutorial_works_in_a_bare_game() {
    need_programs Xvfb xdotool timeout
    "$project/dev" new pogo game --bare
    cd game
    [[ ! -e src/modules/online && ! -e src/modules/dungeon && $(ls assets/levels) == first.tmx ]]
    ./dev test
    [[ -z $(git status --porcelain) ]]
    python3 "$project/tests/template/follow.py" docs/tutorial.md
    cp "$project/tests/released/0.1/maker/hopper.c" src/game/entities # as a maker wrote it for 0.1
    grep -qF '"name": "hopper"' assets/pogo.tiled-project
    [[ -z $(git status --porcelain src/engine src/modules) ]]
    ./dev test
    if command -v actionlint; then actionlint; fi
    engine_files_rebuilt >rebuilt
    expect_empty rebuilt
    check_the_new_screen_and_new_code
}

run_tests
