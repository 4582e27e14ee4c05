#!/usr/bin/env bash
# `replay` as a test tool: folders, JUnit, drift, dumps and pictures.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../support/tap.sh"

# write_replay FILE LINE...
write_replay() {
    write_level "$(dirname "$1")/flat.tmx"
    printf '%s\n' 'rollick-replay 1' 'level flat.tmx' "${@:2}" >"$1"
}

test_a_folder_gives_a_line_for_each_a_total_and_junit() {
    mkdir -p all/deep empty
    write_replay all/good.replay '5 right'
    write_replay $'all/deep/<a & "b">\x01\xff.replay' 5 'expect tick < 5'
    write_replay all/typo.replay '5 <jmup>'
    expect_status 2 replay all --junit report.xml
    [[ $(grep -ac '^ok ' out) == 1 && $(grep -ac '^FAIL ' out) == 2 && $(tail -n 1 out) == '1 passed, 2 failed' ]]
    python3 - <<'END'
import xml.etree.ElementTree as tree
suite = tree.parse("report.xml").find("testsuite")
assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]
failed, good, typo = suite
assert failed.get("name") == 'all/deep/<a & "b">??.replay' and len(good) == 0
assert ":4: at tick 5, expected tick < 5, but it is 5" in failed.find("failure").get("message")
assert "unknown button '<jmup>'" in typo.find("error").text
END
    rm all/typo.replay
    expect_status 1 replay all
    expect_status 2 replay empty
    expect_status 2 replay all --junit all/good.replay
    expect_status 2 replay all --trace out.csv
}

test_no_replay_in_a_folder_is_passed_over_in_silence() {
    mkdir all elsewhere
    write_replay all/good.replay 5
    write_replay elsewhere/BAD.REPLAY 5 'expect tick == 0'
    ln -s .. all/up
    expect_status 1 replay all
    [[ $(tail -n 1 out) == '1 passed, 1 failed' ]] # each once, though the link leads round
    rm all/up
    ln -s ../gone all/more
    expect_status 2 replay all --junit report.xml
    expect_text err 'all/more: cannot read it: it is a link to nothing'
    expect_text out '1 passed, 1 failed'
    expect_text report.xml 'errors="1"'
}

test_a_green_report_never_outlasts_the_start_of_the_next_run() {
    mkdir empty
    write_replay good.replay 5
    write_replay endless.replay 10000000 10000000 10000000
    for arguments in empty 'good.replay --set run.sped=1' 'good.replay --wrong' 'good.replay --assets none' ''; do
        expect_status 0 replay good.replay --junit report.xml
        # shellcheck disable=SC2086 # each is several words
        expect_status 2 replay $arguments --junit report.xml
        expect_text report.xml 'errors="1"'
    done
    expect_status 0 replay good.replay --junit report.xml
    "$program" replay endless.replay --junit report.xml &
    wait_for report.xml 'the run stopped before its end'
    kill -KILL $!
}

test_a_drift_is_explained_found_with_a_dump_and_accepted_with_update() {
    use_plain_assets
    write_replay run.replay '# a hop' '60 right' '60 jump # here' 'expect player.x > 150'
    expect_status 0 replay run.replay --update --dump good.dump --set jump.time_to_fall=2
    expect_text err "added as 'set' lines"
    expect_status 0 replay run.replay --against good.dump
    expect_status 1 replay run.replay --against good.dump --set jump.height=48
    expect_text err 'drift at tick 120 (last good: 60) in player; changed since it was recorded: jump.height 56 → 48'
    expect_text err 'good.dump: first difference at tick 61: player.y is'
    expect_status 2 replay run.replay --against good.dump --dump good.dump

    expect_status 0 replay run.replay --update
    expect_status 0 replay run.replay
    expect_text out '2 checkpoints held'
    for text in '# a hop' '60 jump # here' 'expect player.x > 150'; do expect_text run.replay "$text"; done
}

test_update_leaves_a_broken_replay_alone() {
    write_replay run.replay '70 right' '5 jmup'
    cp run.replay before
    expect_status 2 replay run.replay --update
    cmp run.replay before
    [[ -z $(find . -name '.run*') ]]
}

test_retiming_a_sprite_is_no_drift_and_no_picture_is_needed() {
    write_replay run.replay '70 right' '60 left jump'
    expect_status 0 replay run.replay --update
    cp -r "$program_assets" assets
    edit_file assets/sprites/hero.json 's/"duration": *[0-9]*/"duration": 7/'
    find assets -name '*.png' -delete
    expect_status 0 replay run.replay --assets assets
    expect_text out 'checkpoints held'
}

test_shots_and_frames_are_drawn_with_no_display_and_only_shots_have_the_path() {
    unset DISPLAY
    write_replay run.replay '6 right jump' 'expect tick == 0' '4 right'
    expect_status 1 replay run.replay --frames deep/frames --shot 6:six.png --shot 'fail:{name}.png' --shot end:end.png
    [[ $(find deep/frames -name '0000[01]?.png' | wc -l) == 11 ]]
    cmp six.png run.png
    local path='255, 236, 183' # in the air
    [[ $(count_pixels end.png "$path") -gt $(count_pixels six.png "$path") ]]
    [[ $(count_pixels deep/frames/000010.png "$path") == 0 ]]
    write_replay short.replay 2
    expect_status 0 replay short.replay --frames deep/frames
    [[ $(find deep/frames -type f | wc -l) == 3 ]]
    expect_status 2 replay run.replay --shot 11:late.png
    expect_text err 'the replay ends at 10'
    expect_status 2 replay run.replay --shot soon.png
}

test_hidden_replays_are_played_but_locks_and_temporary_files_are_not() {
    mkdir -p all/.wip all/.git
    write_replay all/.good.replay 5
    write_replay all/.wip/bad.replay 5 'expect tick == 0'
    ln -s nowhere 'all/.#good.replay'
    touch all/{._good.replay,.good.replay.0123456789abcdef,.git/branch.replay}
    expect_status 1 replay all
    expect_text out '1 passed, 1 failed'
}

test_a_name_that_two_objects_have_is_an_error_and_an_id_is_not() {
    local line twins='<object id="8" name="door" type="exit" x="400" y="144"/><object id="9" name="door" type="exit" x="500" y="144"/>'
    for line in 'expect door.x < 450' 'hit 1:0 door' 'seen 1 door 0 0 0 0' 'expect @9.x == 500'; do
        write_replay run.replay 5 "$line" 1
        edit_file flat.tmx "s|</objectgroup>|$twins&|"
        if [[ $line == *@* ]]; then
            expect_status 0 replay run.replay
        else
            expect_status 2 replay run.replay
            expect_text err "objects 8 and 9 are both named 'door'; use the id, as in '@8'"
        fi
    done
}

run_tests
