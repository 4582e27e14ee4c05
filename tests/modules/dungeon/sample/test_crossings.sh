#!/usr/bin/env bash
# `check` crosses and audits the dungeon's rooms. All of them would take longer than the rest of the
# tests, so this takes every twelfth, or every $EVERY.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../../support/tap.sh"

test_rooms_can_be_crossed_and_have_no_trap() {
    local -a rooms
    mapfile -t rooms < <(grep -rl room_id "$project/assets/dungeon" | LC_ALL=C sort | awk "NR % ${EVERY:-12} == 0")
    ((${#rooms[@]} > 0))
    expect_status 0 check "${rooms[@]}"
}

run_tests
