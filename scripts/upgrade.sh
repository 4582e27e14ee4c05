#!/usr/bin/env bash
# ./dev upgrade TEMPLATE: fetches the template, and has the template's own script do the upgrade,
# because only the new engine knows which files it is made of. docs/upgrading.md is the manual.
set -euo pipefail

refuse() {
    printf '%s\n' "$1" >&2
    exit 2
}

main() {
    [[ $# == 1 && -n $1 ]] || refuse 'usage: ./dev upgrade TEMPLATE, where TEMPLATE is a checkout or a git URL'
    local template=$1 game
    game=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
    [[ ! -d $game/.template ]] || refuse 'This is the template. Run ./dev upgrade in a game that ./dev new made.'
    # shellcheck disable=SC2046 # a list of names
    unset $(git rev-parse --local-env-vars) # in a git hook, GIT_DIR and its like name another repository

    if [[ ! -d $template || -f $template/HEAD ]]; then # a URL, or a repository with no checkout
        download=$(mktemp -d)
        trap 'rm -rf "$download"' EXIT
        git clone --quiet -- "$1" "$download/template" ||
            refuse "'$1' is neither a folder nor a git repository that can be read; nothing was changed."
        template=$download/template
    fi
    [[ -f $template/.template/new.sh ]] || refuse "'$1' is not the template; nothing was changed."
    [[ -f $template/.template/upgrade.sh ]] || refuse "'$1' is older than this game's engine; nothing was changed."
    "$BASH" -- "$template/.template/upgrade.sh" "$game"
}

# The upgrade replaces this file, so bash must not come back to read more of it.
{
    main "$@"
    exit
}
