#!/usr/bin/env bash
# The real window on a virtual X server, driven by key presses.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../support/tap.sh"

export ASAN_OPTIONS=detect_leaks=0 # display drivers leak

start_program() {
    need_programs Xvfb xdotool timeout pgrep
    Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 640x360x24 3>display &
    server=$!
    trap 'kill "$server" ${game:-} 2>/dev/null || true' EXIT
    wait_for display '[0-9]'
    DISPLAY=:$(<display)
    export DISPLAY SDL_VIDEODRIVER=x11
    timeout 90 "$program" "$@" >played 2>err &
    game=$!
}

# The recording is written as it is played, so it shows what the game has seen.
start_game() {
    start_program play "$@" --record run.replay
    wait_for run.replay '^[0-9]+$'
}

# The viewer writes nothing until it is taken over, so its window is waited for.
start_viewer() {
    start_program replay --watch "$@"
    wait_for_window
}

# SDL takes this signal as it does the window's close button.
quit_game() {
    kill -TERM "$(pgrep -P "$game")"
    wait "$game"
    game=
}

test_key_presses_are_recorded_and_replay_headless_to_the_same_state() {
    write_level first.tmx '<properties><property name="next" value="second.tmx"/></properties>'
    write_level second.tmx
    start_game first.tmx --set run.speed=150
    xdotool key q s space
    xdotool keydown d key Shift_L
    wait_for run.replay 'level.complete'
    xdotool keyup d
    for _ in {1..100}; do
        if grep -q second.tmx run.replay; then break; fi
        xdotool key space sleep 0.1
    done
    for _ in {1..100}; do
        if grep -q dash_right run.replay; then break; fi
        xdotool key Left e sleep 0.2
    done
    quit_game

    for text in 'set run.speed 150' ' left' ' right' ' jump' ' down' ' dash_left' ' dash_right' 'level second.tmx'; do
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

test_a_recording_whose_game_is_killed_still_plays() {
    write_level flat.tmx
    start_game flat.tmx
    xdotool keydown Left
    wait_for run.replay '^checkpoint 120 '
    kill -KILL "$(pgrep -P "$game")"
    expect_status 0 replay run.replay
    grep -qE ', ([2-9]|[0-9]{2,}) checkpoints held' out
}

test_the_viewer_steps_seeks_and_is_taken_over_into_a_recording_of_its_own() {
    write_level flat.tmx
    printf '%s\n' 'rollick-replay 1' 'level flat.tmx' '# off we go' '30 right' '20 left' 5950 >old.replay
    start_viewer old.replay --set run.speed=90
    # Pause, go to the start, and then by single steps to tick 33.
    xdotool key space Home key --delay 2 --repeat 35 Right key Left Left Return
    wait_for old-2.replay '^3 left'
    xdotool keydown space
    wait_for old-2.replay ' jump'
    quit_game
    expect_text played 'watched old.replay to tick 33 of 6000'
    expect_text old-2.replay '# off we go'
    expect_status 0 replay old-2.replay
    expect_text out "$(grep -o 'state [0-9a-f]\{16\}' played || echo 'the state that play printed')"
}

test_a_click_on_the_bar_seeks() {
    write_level flat.tmx
    printf '%s\n' 'rollick-replay 1' 'level flat.tmx' 46400 >old.replay
    start_viewer old.replay
    local -r -i height=$(sed -n 's/^screen_height = //p' "$project/meson.build")
    xdotool key space mousemove 320 $((180 + height / 2 - 6)) click 1 # the middle of the bar
    xdotool key Escape
    wait "$game"
    expect_text played 'to tick 23200 of 46400'
}

test_a_race_is_run_on_the_recordings_level_and_does_not_disturb_the_game() {
    write_level flat.tmx
    write_level other.tmx
    printf '%s\n' 'rollick-replay 1' 'level flat.tmx' '200 right' >rival.replay
    expect_status 2 play other.tmx --race rival.replay
    expect_text err "it is not a recording of 'other.tmx'"
    start_game --race rival.replay
    quit_game
    expect_text run.replay 'level flat.tmx'
    expect_status 0 replay run.replay
}

test_the_menus_lead_from_the_title_into_a_level_and_out_and_settings_are_saved() {
    start_program play
    wait_for_window
    xdotool key Up Up Return Down Left Escape # the music, in the settings
    wait_for "data/$(basename "$program")/settings.ini" 'music = 70'
    xdotool key Down Down Return # the title is still on Settings
    while kill -0 "$game" 2>/dev/null; do
        xdotool sleep 1 key Escape Up Return # pause and quit; keys are ignored until the level shows
    done
    wait "$game"
    expect_status 0 check data
    expect_text out 'files: 1, errors: 0'
}

run_tests
