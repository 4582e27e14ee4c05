#!/usr/bin/env bash
# The solver finishes whole wings without a death. $WINGS and $PAIRS ask for more of them.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../../support/tap.sh"

# finish SEED [OPTION]...: the seed also picks the side, and how many wings have been won.
finish() {
    local -r sides=(north east south west) seed=$1
    expect_status 0 generate --seed "$seed" --wing "${sides[seed % 4]}" --won $(((seed + seed / 4) % 4)) -o wing.tmx
    expect_status 0 solve wing.tmx --one-life -o wing.replay "${@:2}"
    echo 'expect player.deaths == 0' >>wing.replay
    expect_status 0 replay wing.replay
}

test_the_solver_finishes_whole_wings() {
    local -i seed
    for ((seed = 1; seed <= ${WINGS:-4}; seed++)); do finish $seed; done
}

# Each upgrade comes first in turn. In the first round it is alone, and then it has another with it.
test_it_finishes_them_with_upgrades() {
    local -a names
    local -i trial count
    mapfile -t names < <(sed -n 's/^\[upgrade\.\(.*\)\]/\1/p' "$project/assets/upgrades.ini")
    count=${#names[@]}
    for ((trial = ${PAIRS:-1} - 1; trial >= 0; trial--)); do
        finish $((1000 + trial)) --set "world.upgrades=${names[trial % count]},${names[(trial + 3 * (trial / count)) % count]}"
    done
}

run_tests
