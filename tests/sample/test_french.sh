#!/usr/bin/env bash
# The sample's French translation.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

test_every_string_is_translated() {
    need_programs xgettext msgcmp
    "$project/scripts/gather_strings.sh" "$program" >messages.pot
    expect_text messages.pot 'msgid "Saved games"'
    expect_text messages.pot 'msgid "Only the barrel is heavy enough."'
    msgcmp "$project/assets/languages/fr.po" messages.pot 2>err ||
        { grep -v warning err && echo "Run ./dev strings, and fill in assets/languages/fr.po." && return 1; }
}

test_the_language_changes_no_hash() {
    expect_status 0 replay "$project/tests/replays" --shot '1:{name}.png'
    mv out english
    expect_status 0 replay "$project/tests/replays" --shot '1:{name}-fr.png' --language fr
    diff english out
}

test_a_picture_is_in_french_only_if_that_is_asked_for() {
    printf 'rollick-replay 1\nlevel meadow.tmx\n30\n' >sign.replay
    expect_status 0 replay sign.replay --shot end:english.png
    LANG=fr_FR.UTF-8 LANGUAGE=fr expect_status 0 replay sign.replay --shot end:usual.png
    expect_status 0 replay sign.replay --shot end:french.png --language fr
    cmp english.png usual.png
    if cmp english.png french.png; then return 1; fi
}

run_tests
