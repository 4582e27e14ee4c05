#!/usr/bin/env bash
# A maker's level, tuning and replay, as release 0.1 left them.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

readonly maker=$project/tests/released/0.1/maker

test_the_replay_holds_every_checkpoint_and_drifts_under_other_tuning() {
    expect_status 0 replay "$maker/yard.replay" --assets "$maker"
    expect_text out '1 of 1 expectations held, 8 checkpoints held'
    expect_empty err
    expect_status 1 replay "$maker/yard.replay" --assets "$maker" --set run.speed=121
}

test_the_typed_files_and_the_level_have_no_problem() {
    expect_status 0 check "$maker"/{yard.tmx,yard.replay,tuning.ini,shots.ini,effects.ini}
    expect_empty err
}

test_an_update_keeps_what_was_typed_and_drops_what_is_out_of_date() {
    cp "$maker"/yard.* .
    expect_status 0 replay yard.replay --assets "$maker" --update
    local -r generated='^\(checkpoint\|digest\|physics\|tuning\) '
    diff <(grep -v "$generated" yard.replay) <(grep -v "$generated" "$maker/yard.replay")
    [[ $(grep -c '^checkpoint [0-9]* running ' yard.replay) -eq 8 ]]
    if grep '^physics' yard.replay; then return 1; fi
}

run_tests
