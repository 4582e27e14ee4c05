#!/usr/bin/env bash
# The manual's links, and its list of commands.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/support/tap.sh"

# The names by which a page's headings are linked to.
anchors_of() { sed -n 's/^#\+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'; }

test_every_link_leads_somewhere() {
    local page link file
    for page in "$project"/README.md "$project"/docs/*.md; do
        while read -r link; do
            file=${link%%#*}
            file=${page%/*}/${file:-${page##*/}}
            [[ -e $file && ($link != *#* || $'\n'$(anchors_of "$file")$'\n' == *$'\n'${link#*#}$'\n'*) ]] ||
                { echo "$page: $link" && return 1; }
        done < <(grep -oE '\]\([^): ]+\)' "$page" | sed 's/^](//; s/)$//')
    done
}

test_every_command_and_option_is_in_the_manual() {
    local command option
    expect_status 0 --help
    for command in $(sed -n '/^Commands/,$ s/^  \([a-z-]*\) .*/\1/p' out | xargs); do
        expect_text "$project/docs/commands.md" "$command"
        for option in $("$program" "$command" --help | sed -n 's/^      --\([a-z-]*\) .*/\1/p' | xargs); do
            grep -qrF -- "--$option" "$project/docs" || { echo "no page has '$command --$option'" && return 1; }
        done
    done
}

run_tests
