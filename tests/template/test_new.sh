#!/usr/bin/env bash
# ./dev new
# shellcheck source=tests/template/support.sh
source "$(dirname "$0")/support.sh"

test_a_folder_that_is_not_empty_and_a_name_that_cannot_be_are_refused() {
    mkdir full && touch full/.mine
    expect_refusal 'not an empty folder' "$project/dev" new pogo full
    [[ $(ls -A full) == .mine ]]
    local name
    for name in '' ' ' $'two\nlines' 'back\slash'; do
        if "$project/dev" new "$name" game; then return 1; fi
    done
    [[ ! -e game ]]
}

test_a_name_that_meson_keeps_for_itself_gets_another_program() {
    "$project/dev" new test ./-game --bare
    expect_text ./-game/meson.build "project('test-game'"
}

test_a_game_is_made_in_the_working_folder_with_the_wrap_and_no_library_source() {
    mkdir here && cd here
    "$project/dev" new pogo . --bare
    [[ $(git ls-files subprojects) == $'subprojects/chipmunk.wrap\nsubprojects/packagefiles/chipmunk/meson.build' ]]
    [[ -z $(git status --porcelain --ignored) ]]
    ./dev help
}

test_a_copy_that_fails_half_way_leaves_nothing() {
    mkdir bin empty
    printf '#!/bin/sh\n%q "$@"\nexit 1\n' "$(command -v cp)" >bin/cp
    chmod +x bin/cp
    local folder
    for folder in deep/game empty; do
        if PATH=$PWD/bin:$PATH "$project/dev" new pogo "$folder"; then return 1; fi
    done
    [[ $(ls -A) == $'bin\nempty' && -z $(ls -A empty) ]]
}

test_files_behind_links_and_another_repository_are_left_alone() {
    copy_template template
    mv template/assets/sprites mine
    ln -s "$PWD/mine" template/assets/sprites
    git init --quiet --bare other.git
    GIT_DIR=$PWD/other.git template/dev new pogo game --bare
    diff -r mine "$project/assets/sprites"
    [[ -z $(git -C other.git for-each-ref) && -d game/.git && -f game/assets/sprites/hero.png ]]
}

test_an_unknown_starter_is_refused_with_the_list_of_starters() {
    local starter
    for starter in racing '' ../starters/bare; do
        expect_refusal 'The starters are: bare, ' "$project/dev" new pogo game --starter "$starter"
    done
    expect_refusal 'The starters are: bare, ' "$project/dev" new pogo game --starter
    [[ ! -e game ]]
}

test_a_bare_game_is_small_and_is_the_same_by_either_option() {
    "$project/dev" new pogo game --starter bare
    "$project/dev" new pogo same --bare
    diff -r -x .git game same
    [[ $(ls game/src/modules) == solver && $(ls game/assets/levels) == first.tmx ]]
    local -r -i lines=$(find game/src/game -type f -exec cat {} + | wc -l)
    ((lines < 3000)) || { echo "src/game has $lines lines" && return 1; }
}

test_a_bare_manual_speaks_only_of_what_the_game_has() {
    "$project/dev" new pogo game --bare
    local levels
    levels=$(cd "$project/assets/levels" && printf '%s\n' *.tmx | sed 's/\.tmx$//' | paste -sd '|' -)
    # Some of the levels are named by common words, so a level counts only as a file or as code.
    if grep -rniE --include='*.md' "dungeon|online|meadow|grotto|\b($levels)\.(tmx|replay|png)|\`($levels)\`" \
        game/README.md game/docs; then return 1; fi
}

test_each_starter_has_no_dead_link_no_mark_and_none_of_the_tests_of_the_template() {
    local starter page link
    for starter in "$project"/.template/starters/*; do
        "$project/dev" new pogo game --starter "${starter##*/}"
        [[ -z $(find game/tests -name sample -o -name released -o -name template) ]]
        if grep -rE --include='*.md' '<!-- /?[a-z]+ -->$|pogo\.h\b' game/README.md game/docs; then return 1; fi
        for page in game/README.md game/docs/*.md; do
            while read -r link; do
                [[ -e ${page%/*}/${link%%#*} ]] || { echo "${starter##*/}: $page: $link" && return 1; }
            done < <(grep -oE '\]\([^): ]+\)' "$page" | sed 's/^](//; s/)$//')
        done
        rm -rf game
    done
}

test_marks_nest_and_one_that_is_not_closed_is_refused() {
    copy_template template
    printf '%s\n' '<!-- solver -->' 'a <!-- solver -->' 'b <!-- online -->' '<!-- sample -->' '<!-- solver -->' c \
        '<!-- /solver -->' d '<!-- /sample -->' e '<!-- /solver -->' 'f <!-- online --> <!-- solver -->' \
        'g <!-- template -->' 'rollick rollick.h rollick-replay <!-- a note -->' >template/docs/marks.md
    template/dev new pogo bare --bare
    [[ $(xargs <bare/docs/marks.md) == 'a e pogo rollick.h rollick-replay <!-- a note -->' ]]
    template/dev new pogo whole
    [[ $(xargs <whole/docs/marks.md) == 'a b c d e f pogo '* ]]
    echo '<!-- online -->' >>template/docs/marks.md
    expect_refusal docs/marks.md template/dev new pogo game
    [[ ! -e game ]]
}

test_a_new_starter_is_only_a_folder_and_its_own_entities_are_registered() {
    copy_template template
    local -r starter=template/.template/starters/caves
    cp -R template/.template/starters/bare $starter
    edit_file $starter/list.txt 's/^modules = .*/modules = dungeon/; /entities\/walker/d'
    mkdir -p $starter/files/src/game/entities
    sed 's/WALKER/MOLE/' template/src/game/entities/walker.c >$starter/files/src/game/entities/mole.c
    template/dev new pogo game --starter caves
    expect_text game/src/game/entities.h 'X(MOLE) '
    expect_text game/src/game/meson.build "'entities/mole.c',"
    expect_text game/src/game/main.c 'X(DUNGEON) '
    [[ $(ls game/src/modules) == dungeon && -f game/docs/dungeon.md && ! -e game/docs/solver.md ]]
    if grep -E 'WALKER|walker|SOLVER|modules/solver' game/src/meson.build game/src/game/{entities.h,meson.build,main.c}; then return 1; fi

    echo src/game/entities/gone.c >>$starter/list.txt
    if template/dev new pogo broken --starter caves 2>err; then return 1; fi
    expect_text err "has no 'src/game/entities/gone.c'"
}

# In a game that is built: deleting a module compiles only main.c again.
expect_each_module_to_be_optional() {
    local -r built=build/$1
    local module command
    mkdir kept
    cp src/meson.build src/game/main.c kept
    for module in solver:solve dungeon:generate online:serve; do
        command=${module#*:} module=${module%:*}
        ./dev build
        "$built" "$command" --help
        delete_module . "$module"
        ./dev build
        "$built" replay tests/replays
        tests/game/test_assets.sh "$PWD/$built"
        if "$built" --help | grep "^  $command "; then return 1; fi
        mv "deleted-$module" "src/modules/$module"
        cp kept/meson.build src
        cp kept/main.c src/game
    done
}

# One build serves for all of this, since it takes minutes.
test_a_whole_game_takes_its_name_passes_its_tests_has_a_new_enemy_online_and_needs_no_module() {
    # shellcheck disable=SC2016 # it must not be expanded
    local -r title='Bob'\''s "$(touch x)" & 100%s ??/ é' name=bobs-touch-x-100-s
    "$project/dev" new "$title" 'my game'
    cd 'my game'
    [[ $(head -n 1 README.md) == "# $title" && $(git rev-list --count HEAD) == 1 && ! -e x && ! -e ../x ]]
    ./dev test
    grep -qaF -- "$title" "build/$name"
    expect_text "build/$name.desktop" "Name=$title"
    ./dev strings ru >../out
    grep -qE '^assets/languages/fr.po: [0-9]+ translated messages.$' ../out
    expect_text assets/languages/ru.po 'nplurals=3'
    "build/$name" check assets/languages

    cp "$project/.template/starters/bare/files/assets/tiles/"* assets/tiles
    python3 "$project/tests/template/follow.py" docs/tutorial.md 2 4
    printf 'rollick-replay 1\n40 right\n200\nexpect flea.x < 180\n' >watch.replay
    "build/$name" serve yard.tmx --bind 127.0.0.1 --port 0 --code a --ticks 1200 >served &
    local -r server=$!
    wait_for served 'with the code'
    "build/$name" join "127.0.0.1:$(awk '{ print $4; exit }' served)" --code a --headless --input watch.replay
    kill $server

    git checkout --quiet assets # the taller hero would make the replays drift
    git clean --quiet --force assets
    ./dev tiled
    expect_each_module_to_be_optional "$name"
}

run_tests
