#!/usr/bin/env bash
# ./dev upgrade. Only the last test in this file compiles anything.
# shellcheck source=tests/template/support.sh
source "$(dirname "$0")/support.sh"

# commit FOLDER
commit() {
    git -C "$1" add --all
    git -C "$1" -c user.name=maker -c user.email= commit --quiet --message 'Change something'
}

# release VERSION: gives the template that version, and a section of the changelog.
release() {
    edit_file template/meson.build "s/^  version: '.*'/  version: '$1.0'/"
    printf '# Changelog\n\n## %s\n\n### Play\n\nNews of %s\n\n### Upgrading\n\n1. Step for %s\n\n' "$1" "$1" "$1" >changelog
    tail -n +3 template/CHANGELOG.md >>changelog
    mv changelog template/CHANGELOG.md
}

# start [OPTION]: makes `game` from release 90.8 of `template`, and then moves the template on to
# 90.9. That release changes ./dev and a function, adds greeting.c and drops obsolete.c.
start() {
    local -r cli=template/src/engine/cli
    copy_template template
    release 90.8
    echo 'int obsolete;' >$cli/obsolete.c
    echo "cli_sources += files('obsolete.c')" >>$cli/meson.build
    template/dev new pogo game "$@"

    release 90.9
    rm $cli/obsolete.c
    printf '#include <stdio.h>\nint greet(void) { return puts("A new engine") < 0; }\n' >$cli/greeting.c
    edit_file $cli/meson.build 's/obsolete\.c/greeting.c/'
    edit_file "$(grep -rl '^int rollick_main(.*{$' template/src/engine)" \
        's/^int rollick_main(.*{$/int greet(void); & if (argc == 2 \&\& argv[1][0] == *"?") return greet();/'
    edit_file template/dev '2s/^/# A longer script than the one that is running. /'
    edit_file template/scripts/upgrade.sh '2s/^/# A longer script than the one that is running. /'
}

# Every name and all content in the game, apart from git's own files.
fingerprint() (cd game && find . -path ./.git -prune -o -print -type f -exec cksum {} + | sort)

# expect_no_upgrade TEXT [TEMPLATE]
expect_no_upgrade() {
    fingerprint >before
    expect_refusal "$1" game/dev upgrade "${2:-template}"
    fingerprint | diff before -
}

# The game must be just what the new template would make.
expect_a_fresh_game() {
    template/dev new pogo fresh "$@"
    diff -r -x .git game fresh
}

test_the_result_is_a_fresh_game_and_only_the_newer_steps_are_shown_in_order() {
    start --bare
    release 90.10
    game/dev upgrade template >out
    [[ $(grep -E 'Step|News' out | xargs) == '1. Step for 90.9 1. Step for 90.10' ]]
    expect_text game/.engine/manifest 'version = 90.10.0'
    expect_text game/meson.build "version: '0.1.0'"
    expect_a_fresh_game --bare
    commit game
    game/dev upgrade template >out
    [[ $(<out) == 'The engine is up to date, at 90.10.0.' && -z $(git -C game status --porcelain --ignored) ]]
}

test_a_git_url_works_and_the_new_template_decides_what_is_copied() {
    start --bare
    mkdir template/extras
    echo new >template/extras/tool
    edit_file template/.template/engine.txt 's/^dev$/&\
extras/'
    edit_file template/.template/engine.sh 's/^    mkdir .engine$/& \&\& echo new >.engine\/note/'
    git init --quiet template
    commit template
    game/dev upgrade "file://$PWD/template"
    [[ -f game/extras/tool && -f game/.engine/note && -x game/dev ]]
}

test_the_makers_files_are_kept_even_in_the_engines_folders() {
    start --bare
    local -r files=(meson.build src/meson.build src/game/story.c assets/tuning.ini tests/game/notes.txt
        tests/replays/first.replay README.md LICENSE .gitignore docs/mine.md scripts/mine.sh src/engine/cli/mine.c)
    local file
    for file in "${files[@]}"; do echo '# mine' >>"game/$file"; done
    commit game
    echo '/* new */' >>template/src/game/game.c
    game/dev upgrade template
    git -C game diff --exit-code -- "${files[@]}" src/game
}

test_edited_and_deleted_engine_files_are_named() {
    start --bare
    echo '/* mine */' | tee -a game/src/engine/{rollick.h,cli/obsolete.c} >>game/docs/tuning.md
    rm game/scripts/lint.sh
    commit game
    expect_no_upgrade 'have been edited'
    [[ $(grep '^  ' err | xargs) == 'docs/tuning.md src/engine/cli/obsolete.c src/engine/rollick.h scripts/lint.sh (deleted)' ]]
}

test_uncommitted_work_is_refused() {
    start --bare
    echo '; mine' >>game/assets/tuning.ini
    expect_no_upgrade assets/tuning.ini
    git -C game add --all
    expect_no_upgrade uncommitted
    commit game
    touch 'game/my notes'
    expect_no_upgrade '  my notes'
    rm -rf game/.git
    expect_no_upgrade 'Commit the game to git'
}

test_a_file_of_the_makers_is_not_overwritten_even_if_git_ignores_it() {
    start --bare
    echo mine >game/src/engine/cli/greeting.c
    echo greeting.c >>game/.gitignore
    mkdir template/docs/art game/docs/news.md
    touch template/docs/{art/hero.png,news.md} game/docs/{art,news.md/mine}
    commit game
    expect_no_upgrade overwrite
    [[ $(grep '^  ' err | xargs) == 'src/engine/cli/greeting.c docs/art docs/news.md/mine' ]]
}

test_nothing_is_written_through_a_link() {
    start --bare
    mv game/src/engine shared
    ln -s ../../shared game/src/engine
    commit game
    expect_no_upgrade 'src/engine (a link)'
    [[ -f shared/cli/obsolete.c ]]
}

test_an_older_template_and_what_is_no_template_are_refused() {
    start --bare
    mkdir empty
    expect_no_upgrade 'is not the template' empty
    expect_no_upgrade 'is not the template' game
    expect_no_upgrade 'neither a folder nor a git repository' "file://$PWD/nowhere"
    expect_refusal usage game/dev upgrade
    expect_refusal 'This is the template' template/dev upgrade template
    release 90.7
    expect_no_upgrade "90.7.0, is older than this game's, 90.8.0"
    rm template/.template/upgrade.sh
    expect_no_upgrade 'is older'
}

test_a_deleted_module_stays_deleted_and_a_copied_one_gets_its_manual() {
    start
    delete_module game dungeon
    rm game/docs/dungeon.md
    commit game
    game/dev upgrade template
    [[ ! -e game/src/modules/dungeon && ! -e game/tests/modules/dungeon && ! -e game/docs/dungeon.md ]]
    [[ -d game/src/modules/online && -f game/docs/network.md ]]
    if grep -rF 'dungeon.md' game/docs; then return 1; fi

    cp -R template/src/modules/dungeon game/src/modules
    commit game
    game/dev upgrade template
    [[ -d game/tests/modules/dungeon && -f game/docs/dungeon.md ]]
}

test_an_upgrade_that_was_killed_is_finished_by_the_next() {
    start --bare
    mkdir bin
    # shellcheck disable=SC2016 # for the script, which kills the upgrade that called it
    printf '#!/bin/sh\n%q "$@"\ncase "$*" in *greeting.c) kill -KILL $PPID ;; esac\n' "$(command -v mv)" >bin/mv
    chmod +x bin/mv
    if PATH=$PWD/bin:$PATH game/dev upgrade template; then return 1; fi
    [[ -f game/src/engine/cli/greeting.c ]]
    expect_text game/.engine/manifest 'version = 90.8.0'
    game/dev upgrade template >out
    expect_text out 'Step for 90.9'
    expect_a_fresh_game --bare
}

test_a_changed_game_builds_and_passes_its_tests_on_the_new_engine() {
    start --bare
    cp "$project/tests/released/0.1/maker/hopper.c" game/src/game/entities
    edit_file game/src/game/entities.h '/X(EXIT)/{p;s/X(EXIT)  /X(HOPPER)/;}'
    edit_file game/src/game/meson.build '/entities\/exit\.c/{p;s/exit/hopper/;}'
    edit_file game/meson.build "s/version: '0.1.0'/version: '100.0.0'/"
    game/dev tiled
    if game/build/pogo '?'; then return 1; fi
    commit game

    game/dev upgrade template
    game/dev test
    [[ $(game/build/pogo '?') == 'A new engine' && $(game/build/pogo --version) == 'pogo 100.0.0' ]]
    game/build/pogo tiled-project >project
    expect_text project '"name": "hopper"'
    [[ ! -e game/src/engine/cli/obsolete.c ]]

    # A new French translation has the engine's strings filled in, the game's own, and none of the sample's.
    game/dev strings fr
    expect_text game/assets/languages/fr.po 'msgstr "Plein écran"'
    expect_text game/assets/languages/fr.po 'msgid "That was the last level."'
    if grep 'Mind the thorns' game/assets/languages/fr.po; then return 1; fi
    game/build/pogo check game/assets
}

run_tests
