#!/usr/bin/env bash
# The tests of saves and outputs, on the Windows build; and the ways of naming a file that only
# Windows has.
# shellcheck source=tests/ports/windows/support.sh
source "$(dirname "$0")/support.sh"

# expect_to_pass COMMAND...: for a program that prints TAP.
expect_to_pass() {
    (cd "$project" && CMOCKA_MESSAGE_OUTPUT=TAP "$@") >out 2>&1 || { echo "'$*' gave status $?:" && cat out && return 1; }
    grep -q '^ok ' out
}

test_the_unit_tests() {
    for unit in "$PORT_BUILD"/tests/ports/windows/test_*.exe; do expect_to_pass wine "$unit"; done
}

test_the_shell_tests_of_outputs_and_files() {
    mkdir -p tests/toy
    ln -s "$PORT_BUILD/tests/toy/assets" tests/toy
    printf '#!/usr/bin/env bash\nexec wine %q "$@"\n' "$PORT_BUILD/tests/toy/$game_name.exe" >"tests/toy/$game_name"
    chmod +x "tests/toy/$game_name"
    for script in outputs files; do
        TEST_UNDER_WINE=1 TEST_NO_SKIPS='' expect_to_pass "$project/tests/engine/app/test_$script.sh" "$PWD/tests/toy/$game_name"
    done
}

test_a_recording_keeps_a_typed_replay_and_survives_a_kill() {
    unpack
    write_level flat.tmx
    printf '%s\n' 'rollick-replay 1' 'level flat.tmx' '5 right' | tee typed >run.replay
    SDL_VIDEODRIVER=dummy wine "$exe" play flat.tmx --record run.replay --user-dir user >out 2>err &
    trap 'kill -KILL $! 2>/dev/null || true' EXIT
    wait_for run.replay '^checkpoint'
    kill -KILL $!
    cmp run.replay.kept-1 typed
    expect_exe 0 replay run.replay --update
    expect_status 0 replay run.replay
    expect_text out 'checkpoints held'
}

test_an_asset_is_not_overwritten_however_it_is_spelt() {
    unpack
    write_level flat.tmx
    local -r whole=$(winepath --windows "$folder/assets/icon.png")
    for spelling in "$folder/assets/icon.png" "$folder\\ASSETS\\Icon.PNG" "$whole" "${whole,}" "\\\\?\\$whole" \
        "$folder/licences/../assets/icon.png" "$folder/assets/icon.png." "$(winepath --short "$whole")"; do
        expect_exe 2 render flat.tmx -o "$spelling"
        cmp "$folder/assets/icon.png" "$project/assets/icon.png"
    done
    expect_exe 0 render flat.tmx -o elsewhere.png
}

test_two_outputs_or_an_input_and_an_output_that_differ_only_in_case_are_refused() {
    unpack
    write_level flat.tmx
    printf '%s\n' 'rollick-replay 1' 'level flat.tmx' '5 right' | tee before >run.replay
    expect_exe 2 replay run.replay --trace é.out --dump É.OUT
    expect_exe 2 play --race run.replay --record RUN.REPLAY
    expect_text err 'would be overwritten'
    cmp run.replay before
    expect_exe 0 replay run.replay --trace NUL
    [[ ! -e NUL ]]
}

run_tests
