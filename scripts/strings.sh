# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets root, name and title
# Keeps the files in assets/languages/ in step with the game's strings. docs/languages.md is the manual.

readonly STRINGS_TEMPLATE=assets/languages/messages.pot

# A game gets the template's own translations here, so that its engine's menus need no translating.
readonly ENGINE_LANGUAGES=.engine/languages

# replace_with_output FILE COMMAND...: if the command fails, the file is left as it was.
replace_with_output() {
    if "${@:2}" >"$1.new"; then mv -f "$1.new" "$1"; else rm -f "$1.new" && exit 2; fi
}

# print_new_language CODE
print_new_language() {
    if [[ -f $ENGINE_LANGUAGES/$1.po ]]; then
        msgmerge --quiet --no-fuzzy-matching "$ENGINE_LANGUAGES/$1.po" $STRINGS_TEMPLATE | msgattrib --no-obsolete
    else
        msginit --no-translator --locale="$1.UTF-8" --input=$STRINGS_TEMPLATE --output-file=- 2> >(grep -v "^Created" >&2)
    fi
}

# print_merged FILE: Windows editors may add a byte order mark, which msgmerge refuses.
print_merged() {
    local -a options=(--quiet --previous --add-location=file)
    [[ ! -f $ENGINE_LANGUAGES/${1##*/} ]] || options+=(--compendium="$ENGINE_LANGUAGES/${1##*/}")
    LC_ALL=C sed $'1s/^\xef\xbb\xbf//' "$1" | msgmerge "${options[@]}" - $STRINGS_TEMPLATE ||
        { echo "Could not merge $1; it is unchanged." >&2 && return 1; }
}

# update_strings [CODE]
update_strings() {
    local file
    [[ $# == 0 || ($# == 1 && $1 =~ ^[a-z]{2,3}([_-][A-Za-z0-9]{2,4}){0,2}$) ]] || refuse_usage
    need strings
    build
    cd "$root" || exit
    mkdir -p assets/languages
    replace_with_output $STRINGS_TEMPLATE scripts/gather_strings.sh "build/$name"
    [[ $# == 0 || -e assets/languages/$1.po ]] || replace_with_output "assets/languages/$1.po" print_new_language "$1"
    echo "$STRINGS_TEMPLATE: $(($(grep -c '^msgid ' $STRINGS_TEMPLATE) - 1)) strings"
    for file in assets/languages/*.po; do
        [[ -f $file ]] || continue
        replace_with_output "$file" print_merged "$file"
        echo "$file: $(msgfmt --statistics --output-file=/dev/null "$file" 2>&1)"
    done
}
