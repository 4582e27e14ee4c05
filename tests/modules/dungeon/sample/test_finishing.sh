#!/usr/bin/env bash
# The solver finishes whole wings without a death: one of each side, or the seeds from 1 to $WINGS.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../../support/tap.sh"

test_the_solver_finishes_whole_wings() {
    local -r sides=(north east south west)
    local -i seed
    for ((seed = 1; seed <= ${WINGS:-4}; seed++)); do
        expect_status 0 generate --seed $seed --wing "${sides[seed % 4]}" -o wing.tmx
        expect_status 0 solve wing.tmx --one-life --budget 3000000 -o wing.replay
        echo 'expect player.deaths == 0' >>wing.replay
        expect_status 0 replay wing.replay
    done
}

run_tests
