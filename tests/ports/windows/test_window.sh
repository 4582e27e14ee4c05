#!/usr/bin/env bash
# The real window under Wine, on a virtual X server, driven by key presses.
# shellcheck source=tests/ports/windows/support.sh
source "$(dirname "$0")/support.sh"

# A prefix keeps the display that its first program had, so this test has one of its own.
start_display() {
    need_programs Xvfb xdotool
    Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1280x720x24 3>display &
    server=$!
    export WINEPREFIX=$WINEPREFIX-window # before the trap, which must not end the other tests' Wine
    trap 'wineserver --kill; kill "$server"' EXIT
    wait_for display '[0-9]'
    DISPLAY=:$(<display)
    export DISPLAY
    wine wineboot --init >boot 2>&1
}

# With no window manager, the keys go to the window under the pointer.
start_game() {
    timeout 200 wine "$exe" "$@" >played 2>err &
    game=$!
    timeout 100 xdotool search --sync --onlyvisible --class "$game_name.exe" mousemove --window %1 5 5 windowfocus %1 sleep 2
}

test_it_plays_and_saves_in_the_users_folder_from_a_japanese_one() {
    unpack
    start_display
    local -r saves=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/$game_name
    rm -rf "$saves"

    start_game play --record '記録.replay'
    wait_for '記録.replay' '^checkpoint'
    xdotool keydown Right sleep 0.5 keydown space sleep 0.2 keyup space keyup Right
    wait_for '記録.replay' ' jump'
    xdotool key F11
    wait_for "$saves/settings.ini" 'full_screen = true'
    wine taskkill /im "$game_name.exe" # which asks the window to close
    wait "$game"
    expect_empty err
    expect_text '記録.replay' ' right'
    expect_status 0 replay '記録.replay'
    expect_text out "$(grep -o 'state [0-9a-f]\{16\}' played || echo 'the state that play printed')"
}

run_tests
