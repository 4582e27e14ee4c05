#!/usr/bin/env bash
# The real window on a virtual X server, driven by key presses.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

export ASAN_OPTIONS=detect_leaks=0 # display drivers leak

# wait_for FILE PATTERN: the recording is written as it is played, so it shows what the game has seen.
wait_for() {
    for _ in {1..600}; do
        if grep -qE -- "$2" "$1" 2>/dev/null; then return; fi
        sleep 0.05
    done
    echo "$1 never showed '$2':" && cat "$1" err && return 1
}

start_game() {
    Xvfb -displayfd 3 -nolisten tcp -screen 0 640x360x24 3>display &
    server=$!
    trap 'kill "$server" ${game:-} 2>/dev/null || true' EXIT
    wait_for display '[0-9]'
    DISPLAY=:$(<display)
    export DISPLAY SDL_VIDEODRIVER=x11
    timeout 90 "$program" play "$@" --record run.replay >played 2>err &
    game=$!
    wait_for run.replay '^[0-9]+$'
}

quit_game() {
    xdotool key Escape
    wait "$game"
    game=
}

test_key_presses_are_recorded_and_replay_headless_to_the_same_state() {
    write_level first.tmx '<properties><property name="next" value="second.tmx"/></properties>'
    write_level second.tmx
    start_game first.tmx --set run.speed=150
    xdotool key q x space
    xdotool keydown d key Shift_L
    wait_for run.replay 'level.complete'
    xdotool keyup d
    for _ in {1..100}; do
        if grep -q second.tmx run.replay; then break; fi
        xdotool key space sleep 0.1
    done
    xdotool key Left e sleep 0.2
    quit_game

    for text in 'set run.speed 150' ' left' ' right' ' jump' ' fire' ' dash_left' ' dash_right' 'level second.tmx'; do
        expect_text run.replay "$text"
    done
    grep -qw dash run.replay
    unset DISPLAY
    expect_status 0 replay run.replay
    expect_text out "$(grep -o 'state [0-9a-f]\{16\}' played || echo 'the state that play printed')"
}

test_the_first_level_opens_cleanly_and_its_recording_can_be_moved() {
    start_game
    xdotool keydown Right sleep 0.3 keyup Right
    quit_game
    if grep -E '\.(tmx|tsx|json|png|ini)' err; then return 1; fi
    mkdir elsewhere
    mv run.replay elsewhere
    expect_status 0 replay elsewhere/run.replay
    expect_text out "$(grep -o 'state [0-9a-f]\{16\}' played || echo 'the state that play printed')"
}

run_tests
