#!/usr/bin/env bash
# The test harness itself: nothing may pass without having run.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/support/tap.sh"

# expect_script STATUS LINE...: runs these lines as a file of shell tests, with its TAP in `out`.
expect_script() {
    local -i status=0
    printf '%s\n' "source $(printf %q "$project/tests/support/tap.sh")" "${@:2}" >script.sh
    bash script.sh "$program" >out 2>&1 || status=$?
    ((status == $1)) || { echo "status $status, not $1:" && cat out && return 1; }
}

test_a_shell_test_fails_at_its_first_false_line() {
    expect_script 1 'test_a() { [[ 1 == 2 ]]; true; }' 'test_b() { true; }' run_tests
    [[ $(<out) == $'1..2\nnot ok 1 - a\n# script.sh:'?$' failed: [[ 1 == 2 ]]\nok 2 - b' ]]
}

test_a_file_with_a_test_that_would_never_run_fails() {
    expect_script 1 run_tests
    expect_text out 'Bail out! The file has no test'
    expect_script 1 'test_a() { true; }'
    expect_text out 'Bail out! The file ended'
    expect_script 1 'test_a() { false; }' 'test_a() { true; }' run_tests
    expect_text out 'Bail out! A test has the name of another'
    expect_script 1 'test_a() { true; }' run_tests 'test_b() { false; }'
    expect_text out 'comes after run_tests'
}

test_a_missing_program_is_a_skip_but_in_ci_a_failure() {
    local -r lines=('test_a() { need_programs sed no-such-program; false; }' run_tests)
    TEST_NO_SKIPS='' expect_script 0 "${lines[@]}"
    expect_text out 'ok 1 - a # SKIP there is no no-such-program'
    TEST_NO_SKIPS=1 expect_script 1 "${lines[@]}"
    expect_text out 'not ok 1 - a'
}

test_an_edit_that_changes_nothing_fails() {
    echo old >file
    edit_file file s/old/new/
    [[ $(<file) == new ]]
    if edit_file file s/old/new/; then return 1; fi
}

test_a_pattern_that_matches_no_unit_test_fails() {
    local -r unit=${program%/*}/tests/engine/test_core_maths
    "$unit" '*'
    if "$unit" 'no such test' >out; then return 1; fi
    expect_text out 'No test ran'
}

test_every_test_file_is_registered_with_meson() {
    python3 "$project/tests/support/unregistered.py" "$project/tests" "${program%/*}" >out
    expect_empty out
}

test_a_file_that_is_not_registered_is_found_at_any_depth_unless_its_module_is_absent() {
    mkdir -p tests/a/b/c tests/modules/absent
    touch tests/a/b/c/test_deep.c tests/test_top.sh tests/modules/absent/test_x.c
    python3 "$project/tests/support/unregistered.py" tests "${program%/*}" >out
    [[ $(<out) == $'a/b/c/test_deep.c\ntest_top.sh' ]]
}

test_nothing_of_the_engines_tests_or_the_toy_includes_the_game() {
    if grep -rE '#include "(game/|support/console.h)' "$project"/tests/{engine,toy}; then return 1; fi
}

# Makes an empty project here, for list_files.sh to look in.
make_project() {
    mkdir -p tests/support tests/replays assets/levels elsewhere
    cp "$project"/tests/support/{list_files.sh,choose_levels.py} tests/support
}

test_replays_are_listed_through_links_and_in_upper_case() {
    make_project
    touch tests/replays/{a.replay,B.REPLAY,.hidden.replay,._a.replay,notes.txt} elsewhere/c.replay
    ln -s nowhere 'tests/replays/.#a.replay'
    ln -s ../../elsewhere tests/replays/linked
    ln -s nowhere tests/replays/dangling
    [[ $(tests/support/list_files.sh replays) == $'.hidden.replay\nB.REPLAY\na.replay\ndangling\nlinked/c.replay' ]]
}

test_levels_are_found_in_either_case_and_through_links() {
    make_project
    touch assets/levels/{a.tmx,B.TMJ} elsewhere/c.tmx
    ln -s ../../elsewhere assets/levels/linked
    [[ $(tests/support/list_files.sh levels) == $'B.TMJ\na.tmx\nlinked/c.tmx' ]]
}

test_a_room_is_solved_only_as_a_part_of_its_game() {
    make_project
    mkdir -p src/game assets/levels/cave
    echo '.first_level = "hall.tmx",' >src/game/game.c
    (
        cd assets/levels
        echo '<property name="to" type="file" value="cave/attic.tmj"/>' >hall.tmx
        echo '{"name": "to", "type": "string", "value": "..\/hall.tmx"}' >cave/attic.tmj
        printf '%s\n' '{"maps": [{"fileName": "top.tmx"}], "patterns": [{"regexp": "r(\\d)_(\\d)"}]}' >cave/cave.world
        touch cave/{top,r0_1}.tmx r1_1.tmx
    )
    [[ $(tests/support/list_files.sh levels) == $'cave/cave.world\nhall.tmx\nr1_1.tmx' ]]
}

run_tests
