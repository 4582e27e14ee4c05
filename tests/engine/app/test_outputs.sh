#!/usr/bin/env bash
# No output destroys anyone's work, and each is written whole or not at all.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../support/tap.sh"

export SDL_VIDEODRIVER=dummy SDL_RENDER_DRIVER=software

write_run() {
    write_level flat.tmx
    printf '%s\n' 'rollick-replay 1' 'level flat.tmx' '5 right' >run.replay
}

# tests/ports/windows/ runs this file too, and has tests of its own in place of these.
need_unix() { [[ -z ${TEST_UNDER_WINE:-} ]] || skip 'Windows has no /dev, signals or FIFOs'; }

# for_each_output FUNCTION: calls it with a name, and a command that lacks only that name.
for_each_output() {
    "$1" out.csv replay run.replay --trace
    "$1" out.dump replay run.replay --dump
    "$1" out.xml replay run.replay --junit
    "$1" out.png render flat.tmx -o
    ! has_command solve || "$1" out.replay solve flat.tmx -o
    ! has_command generate || [[ ! -d $program_assets/dungeon ]] ||
        "$1" out.tmx generate --seed 1 --rooms 1 -o
}

# with_disk_of KILOBYTES COMMAND...: the streams go through pipes, which the limit leaves alone.
with_disk_of() {
    (trap '' XFSZ && ulimit -f "$1" && exec "$program" "${@:2}" 2>&1) | cat >out
    return "${PIPESTATUS[0]}"
}

expect_no_litter() { [[ -z $(find . -name '.?*' -o -name '*.kept-*') ]] || { ls -A && return 1; }; }

refuses_the_other_kinds() {
    for other in out.* flat.tmx notes; do
        [[ $other != "$1" ]] || continue
        cp "$other" before
        expect_status 2 "${@:2}" "$other"
        cmp "$other" before
    done
}

writes() { expect_status 0 "${@:2}" "$1"; }

test_each_output_replaces_its_own_last_one_and_nothing_else() {
    write_run
    echo 'my notes' >notes
    for_each_output writes
    for_each_output writes
    expect_no_litter
    for_each_output refuses_the_other_kinds
    expect_status 2 replay run.replay --trace same --dump ./same
    expect_no_litter
}

leaves_the_old_file() {
    cp "$1" before
    if with_disk_of 0 "${@:2}" "$1"; then return 1; fi
    expect_text out 'cannot write it'
    # A report of an earlier run must not stay where it could be taken for this run's.
    [[ $1 != out.xml ]] || { [[ ! -e out.xml ]] && mv out.xml.kept-1 out.xml; }
    cmp "$1" before
}

test_on_a_full_disk_each_output_leaves_the_old_file() {
    write_run
    for_each_output writes
    for_each_output leaves_the_old_file
    leaves_the_old_file run.replay replay --update
    leaves_the_old_file run.replay play flat.tmx --record
    expect_no_litter
}

test_a_replay_that_stops_at_a_bad_line_leaves_the_old_trace() {
    write_run
    expect_status 0 replay run.replay --trace out.csv
    cp out.csv before
    printf '9 left\n5 jmup\n' >>run.replay
    expect_status 2 replay run.replay --trace out.csv
    cmp out.csv before
    expect_no_litter
}

keeps_an_edit() {
    case $1 in
    *.replay) echo 'expect tick > 0' >>"$1" ;;
    *.tmx) edit_file "$1" 's/<objectgroup /& color="#ff0000" /' ;;
    *.png) cp "$program_assets/icon.png" "$1" ;;
    *) return 0 ;;
    esac
    cp "$1" before
    writes "$@"
    expect_text err "kept as $1.kept-1"
    cmp "$1.kept-1" before
    if cmp -s "$1" before; then return 1; fi
}

test_a_replay_map_or_picture_that_was_edited_is_kept_beside_the_new_one() {
    write_run
    for_each_output writes
    for_each_output keeps_an_edit
}

test_a_link_stays_a_link_and_a_stream_is_written_directly() {
    need_unix
    write_run
    expect_status 0 replay run.replay --trace real.csv
    ln -s real.csv link.csv
    echo '5 left' >>run.replay
    expect_status 0 replay run.replay --trace link.csv --junit /dev/null
    [[ -L link.csv && $(wc -l <real.csv) -eq 12 ]]
    "$program" replay run.replay --trace /dev/stdout | grep -v '^ok \| passed, ' | cmp - real.csv
}

# record_until SIGNAL
record_until() {
    height=$((${height:-70} + 1)) # tells this recording from the one before
    "$program" play flat.tmx --record run.replay --set "jump.height=$height.25" >out 2>err &
    local -r game=$!
    wait_for run.replay "^set jump.height $height.25"
    wait_for run.replay '^checkpoint'
    kill "-$1" "$game"
    wait "$game" || [[ $1 == KILL ]]
}

test_a_recording_keeps_a_typed_replay_replaces_an_untouched_one_and_survives_a_kill() {
    need_unix
    write_run
    cp run.replay typed
    record_until TERM
    expect_text err 'the old file has been kept as run.replay.kept-1'
    cmp run.replay.kept-1 typed
    record_until TERM
    [[ ! -e run.replay.kept-2 ]]
    cp run.replay whole
    record_until KILL
    cmp run.replay.kept-2 whole
    expect_status 0 replay run.replay
    expect_text out 'checkpoints held'
}

spare_notes() {
    cp notes "$1"
    expect_status 2 "${@:2}" "$1"
    cmp notes "$1"
}

test_a_file_that_only_mentions_a_kind_is_not_of_that_kind() {
    write_run
    printf '%s\n' '<notes>' '<testsuite> <map> <property name="generated_from"' $'\x89PNG' >notes
    for_each_output spare_notes
    printf '%s\n' '<?xml version="1.0"?>' '<!-- a > b -->' '<testsuite/>' >old.xml
    expect_status 0 replay run.replay --junit old.xml
}

test_an_update_leaves_a_replay_alone_that_was_saved_while_it_played() {
    need_unix
    write_run
    echo 20000 >>run.replay
    mkfifo trace
    expect_status 2 replay run.replay --update --trace trace &
    # The trace is larger than a pipe holds, so the run cannot end until it is read.
    {
        head -c 10000 >/dev/null
        printf '%s\n' '120 # a note' 'checksum 00000000' >>run.replay
        cp run.replay saved
        cat >/dev/null
    } <trace
    wait $!
    expect_text err 'it changed while it played'
    cmp saved run.replay
}

run_tests
