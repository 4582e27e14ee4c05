#!/usr/bin/env bash
# What is in the Windows archive, and its commands.
# shellcheck source=tests/ports/windows/support.sh
source "$(dirname "$0")/support.sh"

test_it_is_one_window_program_that_needs_only_windows() {
    unpack
    [[ $(find "$folder" -iname '*.exe' -o -iname '*.dll') == "$exe" ]]
    x86_64-w64-mingw32-objdump -p "$exe" >headers
    expect_text headers '(Windows GUI)'
    sed -n 's/.*DLL Name: //p' headers | tr '[:upper:]' '[:lower:]' >dlls
    expect_text dlls kernel32.dll
    if grep -vxE '(advapi32|bcrypt|dinput8|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm|ws2_32)\.dll' dlls; then return 1; fi
    if grep -aF "$project" "$exe"; then return 1; fi
}

test_it_has_the_icon_the_version_and_the_licences() {
    unpack
    python3 -c 'import sys; sys.exit(open(sys.argv[1], "rb").read() not in open(sys.argv[2], "rb").read())' \
        "$project/assets/icon.png" "$exe"
    strings -e l -n 1 "$exe" | grep -A 1 ProductVersion >version
    expect_text version "$("$program" --version | cut -d ' ' -f 2)"
    cmp "$folder/LICENSE.txt" "$project/LICENSE"
    for library in chipmunk enet jansson libsdl2{,-image,-mixer} libsodium libxml2 libzstd mingw-w64-common zlib; do
        grep -qi copyright "$folder/licences/$library.txt"
    done
}

test_its_commands_take_and_print_names_in_any_script() {
    unpack
    write_level 'ステージ é.tmx'
    printf '%s\r\n' 'rollick-replay 1' 'level ステージ é.tmx' '5 right' >'走り.replay'
    expect_exe 0 replay '走り.replay' --trace '跡.csv'
    "$program" replay '走り.replay' --trace here.csv | cmp - out
    cmp '跡.csv' here.csv
    expect_exe 2 replay 'ない.replay'
    expect_text err 'ない.replay'
    expect_exe 0 check "$folder"/assets/{levels,sounds,sprites}
}

# cmd.exe runs it in a console with nothing redirected, and `script` is that console's terminal.
test_a_command_prints_in_a_terminal() {
    need_programs script
    unpack
    cd "$folder"
    printf '%s\r\n' "@$game_name.exe --version" >version.bat
    timeout 60 script --quiet --command 'wine cmd /c version.bat' ../terminal </dev/null >/dev/null
    sed $'s/\e\\[[0-9?]*[A-Za-z]//g' ../terminal >../shown # without the cursor's movements
    expect_text ../shown "$("$program" --version | cut -d ' ' -f 2)"
}

# join_between SERVER CLIENT: each is the name of a function that runs a program.
join_between() {
    write_level mine.tmx
    printf '%s\n' 'rollick-replay 1' '30 right' 'expect player.x > 101' >run.replay
    rm -f served
    "$1" serve mine.tmx --bind 127.0.0.1 --port 0 --ticks 900 --code abc --record match.replay >served 2>&1 &
    wait_for served '^serving on port [0-9]+ '
    "$2" join "$(sed -n 's/^serving on port \([0-9]*\) .*/127.0.0.1:\1/p' served)" --code abc --level mine.tmx --headless --input run.replay
    wait $!
    expect_status 0 replay match.replay
    expect_text out "$(grep -o 'state .*' served)"
}

on_windows() { wine "$exe" "$@"; }
on_this_system() { "$program" "$@"; }

test_it_hosts_and_joins_online_games_with_this_system() {
    "$program" --help | grep -q '^  serve ' || return 0
    unpack
    (mkdir hosting && cd hosting && exe=../$exe && join_between on_windows on_this_system) &
    local -r hosting=$!
    join_between on_this_system on_windows
    wait $hosting
}

run_tests
