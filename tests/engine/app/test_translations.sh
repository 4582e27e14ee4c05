#!/usr/bin/env bash
# --language, the `strings` command, and what `check` says of texts and translations.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../support/tap.sh"
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

readonly JAPANESE_FONT=/usr/share/fonts/truetype/vlgothic/VL-Gothic-Regular.ttf

# sign PROPERTY VALUE
sign() { echo "<object id='7' type='sign' x='90' y='144'><properties><property name='$1' value='$2'/></properties></object>"; }

# write_po HEADER ID TRANSLATION
write_po() {
    mkdir -p game/languages
    printf 'msgid ""\nmsgstr "%s"\n\nmsgid "%s"\nmsgstr "%s"\n' "$@" >game/languages/xx.po
}

test_check_warns_of_a_letter_that_the_font_lacks_in_a_sign_or_a_title() {
    level_of "$(sign text 'Forêt, «Жук»…')"
    expect_status 0 check level.tmx
    expect_empty err
    level_of "$(sign text 'a 森')"
    edit_file level.tmx '1s|$|<properties><property name="title" value="λ"/></properties>|'
    expect_status 0 check level.tmx
    expect_text err "level.tmx:5: warning: object 7: the font lacks '森' (U+68EE), so this sign"
    expect_text err "the font lacks 'λ' (U+03BB), so this title"
}

test_check_reads_a_translation_with_the_font_that_it_names() {
    [[ -f $JAPANESE_FONT ]] || skip "there is no $JAPANESE_FONT"
    copy_assets
    write_po '' Play 遊ぶ
    expect_status 0 check game
    expect_text err "xx.po:5: warning: the font lacks '遊' (U+904A), 'ぶ' (U+3076)"
    write_po 'X-Font: a.ttf' Play 遊ぶ
    expect_status 2 check game
    expect_text err 'xx.po:2:'
    expect_text err a.ttf
    echo 'no font' >game/a.ttf
    expect_status 2 check game
    expect_text err 'as a TrueType or OpenType font'
    cp $JAPANESE_FONT game/a.ttf
    expect_status 0 check game
    expect_empty err
}

test_a_broken_translation_fails_check_and_a_picture_and_an_unknown_language_is_refused() {
    copy_assets
    printf 'rollick-replay 1\nlevel %s\n5\n' "$(first_level)" >a.replay
    write_po '' 'Press {jump}' Appuyez
    expect_status 2 check game
    expect_text err 'xx.po:5: the translation lacks the {jump}'
    expect_status 2 replay a.replay --assets game --language xx --shot end:a.png
    expect_text err 'xx.po:5:'
    expect_status 2 --language de replay a.replay --assets game
    expect_text err 'no languages/de.po; the languages are en, xx'
}

test_strings_prints_each_shown_text_once_and_no_name_of_a_file() {
    copy_assets
    level_of "$(sign text 'Say &quot;hi&quot;&#10;twice')$(sign text 'Say &quot;hi&quot;&#10;twice' | sed s/7/8/)"
    mv level.tmx game/levels
    write_level game/levels/next.tmx '<properties><property name="next" value="level.tmx"/></properties>'
    expect_status 0 strings --assets game
    [[ $(grep -cF 'msgid "Say \"hi\"\ntwice"' out) == 1 ]]
    expect_text out '#: assets/levels/level.tmx:5'
    expect_text out 'msgid "Jump"'
    expect_text out 'msgid "Full screen"'
    if grep 'msgid "level.tmx"' out; then return 1; fi
}

test_strings_and_check_read_the_dialogues_that_a_level_names() {
    copy_assets
    printf 'dialogue 1\nElder: Take my lamp?\n* Yes 森\n' >game/levels/elder.dialogue
    level_of "$(sign dialogue elder.dialogue)"
    mv level.tmx game/levels
    expect_status 0 strings --assets game
    expect_text out 'msgid "Elder"'
    expect_text out 'msgid "Take my lamp?"'
    expect_text out 'msgid "Yes 森"'
    expect_status 0 check game
    expect_text err "elder.dialogue:3: warning: the font lacks '森'"
}

run_tests
