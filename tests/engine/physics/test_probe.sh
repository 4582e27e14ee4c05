#!/usr/bin/env bash
# The program never plays with a Chipmunk library that gives other results.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../support/tap.sh"

# expect_refusal CAUSE ARGUMENT...: with the stand-in of support/other_chipmunk.c preloaded. A program
# that has Chipmunk built in must instead take no notice of it.
expect_refusal() {
    [[ -d plain-assets ]] || use_plain_assets
    write_level flat.tmx
    printf 'rollick-replay 1\nlevel flat.tmx\n1\n' >run.replay
    cp "$OTHER_CHIPMUNK" other.so # LD_PRELOAD cannot have a space in it
    if ! ldd "$program" | grep -q libchipmunk; then
        LD_PRELOAD=./other.so ASAN_OPTIONS=verify_asan_link_order=0 expect_status 0 replay run.replay
        return
    fi
    LD_PRELOAD=./other.so ASAN_OPTIONS=verify_asan_link_order=0 expect_status 2 "${@:2}"
    expect_text err "the Chipmunk library in use $1"
    expect_text err "run './dev build'"
    expect_empty out
}

test_a_library_that_rounds_differently_is_refused_by_each_kind_of_command() {
    expect_refusal 'rounds differently' replay run.replay
    expect_refusal 'rounds differently' measure
    expect_refusal 'rounds differently' play --record new.replay
    [[ ! -e new.replay ]]
}

test_a_library_that_would_hang_is_refused_before_its_first_step() {
    CHIPMUNK_FAULT=types expect_refusal 'takes static and kinematic bodies for dynamic' replay run.replay
}

test_a_library_of_floats_is_refused_before_its_first_step() {
    CHIPMUNK_FAULT=floats expect_refusal 'does not compute in doubles' replay run.replay
}

run_tests
