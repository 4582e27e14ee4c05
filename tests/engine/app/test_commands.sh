#!/usr/bin/env bash
# The commands, as a script sees them: streams, files and exit statuses.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../support/tap.sh"

write_replay() {
    write_level flat.tmx
    printf '%s\n' 'rollick-replay 1' 'level flat.tmx' "$@" >run.replay
}

test_help_goes_to_standard_output_and_bad_usage_exits_2() {
    expect_status 0 --help
    expect_text out measure
    expect_status 0 replay --help
    expect_text out --trace
    expect_status 2 mesure
    expect_text err "did you mean 'measure'?"
    expect_status 2 replay
    expect_status 2 measure --fast
    expect_empty out
}

test_measure_prints_one_json_object_and_nothing_else() {
    expect_status 0 --set jump.height=48 measure --json --user-dir .
    expect_empty err
    python3 -c 'import json; row = json.load(open("out"))["jump.height"]; assert row["asked"] == 48 and abs(row["measured"] - 48) < 1e-9'
}

test_bad_tuning_gives_file_line_and_cause_and_exits_2() {
    printf '[jump]\nhieght = 3\n[world]\ntick_rate = 500\n' >bad.ini
    expect_status 2 measure --tuning bad.ini
    expect_text err "bad.ini:2: unknown tuning key 'jump.hieght'; did you mean 'jump.height'?"
    expect_text err 'bad.ini:4: world.tick_rate is 500, out of range'
    printf '[dash]\nduration = 0.2\naccel_time = 0.2\n' >bad.ini
    expect_status 2 measure --tuning bad.ini
    expect_text err 'bad.ini:3: dash.accel_time (0.2) must be less than dash.duration (0.2)'
    expect_empty out
    expect_status 2 measure --set jump.height
    expect_status 2 measure --tuning absent.ini
}

test_set_wins_over_a_tuning_file_and_a_replay() {
    printf '[run]\nspeed = 50\naccel_time = 0\n' >mine.ini
    write_replay 'set run.speed 30' '60 right' 'expect player.x == 130'
    expect_status 0 replay run.replay --tuning mine.ini
    expect_status 1 replay run.replay --tuning mine.ini --set run.speed=60 --set world.tick_rate=60
    expect_text err 'run.replay:5: at tick 60, expected player.x == 130, but it is 160'
    expect_text out 'FAIL run.replay'
}

test_a_bad_replay_line_gives_file_line_and_cause_and_exits_2() {
    write_replay '10 right' '10 jmup'
    expect_status 2 replay run.replay
    expect_text err "run.replay:4: unknown button 'jmup'; did you mean 'jump'?"
    expect_text out 'FAIL run.replay: stopped by an error at tick 10'
    rm flat.tmx
    expect_status 2 replay run.replay
    expect_text err "run.replay:2: cannot read 'flat.tmx'"
}

test_a_trace_is_written_and_never_over_the_replay() {
    write_replay '3 right'
    expect_status 0 replay run.replay --trace out.csv
    expect_text out.csv tick,player,x,y,vx,vy,grounded,facing,animation
    [[ $(wc -l <out.csv) -eq 5 ]]
    expect_status 2 replay run.replay --trace ./run.replay
    expect_status 2 replay run.replay --trace flat.tmx
    expect_status 0 replay run.replay
    [[ -e /dev/full ]] || skip 'there is no /dev/full'
    expect_status 2 replay run.replay --trace /dev/full
    expect_text out 'FAIL run.replay'
}

test_a_replay_gives_the_same_with_no_environment_and_under_a_decimal_comma() {
    need_programs localedef
    write_replay 'set run.speed 99.5' '40 move=0.35 jump' 'expect player.x > 100.5'
    expect_status 0 replay run.replay --trace usual.csv
    env -i "$program" replay run.replay --trace bare.csv
    localedef -i de_DE -f UTF-8 ./comma
    [[ $(env LOCPATH=. LC_ALL=comma printf %.1f 2) == 2,0 ]]
    env LOCPATH=. LC_ALL=comma "$program" replay run.replay --trace comma.csv
    cmp usual.csv bare.csv
    cmp usual.csv comma.csv
}

test_play_without_a_display_says_so_and_keeps_an_old_recording() {
    write_replay 5
    unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
    export XDG_RUNTIME_DIR=$PWD ASAN_OPTIONS=detect_leaks=0 # display drivers leak
    expect_status 2 play flat.tmx --record run.replay
    expect_text err 'cannot open a window'
    expect_status 0 replay run.replay
}

run_tests
