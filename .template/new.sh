#!/usr/bin/env bash
# ./dev new NAME DIR [--starter STARTER]: starts a game. docs/starting.md is the manual.
set -euo pipefail

# shellcheck source=.template/engine.sh
source "$(dirname "${BASH_SOURCE[0]}")/engine.sh"
# shellcheck source=.template/starter.sh
source "$root/.template/starter.sh"

readonly USAGE='usage: ./dev new NAME DIR [--starter STARTER | --bare]'
staging=''

# replace OLD NEW: a filter that takes both as plain text.
replace() {
    OLD=$1 NEW=$2 awk '{
        for (done = ""; at = index($0, ENVIRON["OLD"]); $0 = substr($0, at + length(ENVIRON["OLD"])))
            done = done substr($0, 1, at - 1) ENVIRON["NEW"]
        print done $0
    }'
}

# The program's name: the title, if that is safe as a file, a command and a build target.
program_name() {
    local -r title=$1
    local name=$title
    local LC_ALL=C
    if [[ ! $title =~ ^[A-Za-z0-9][A-Za-z0-9_-]*$ ]]; then
        name=$(printf %s "$title" | LC_ALL=C tr -d "'" | LC_ALL=C tr -cs 'A-Za-z0-9' - | tr '[:upper:]' '[:lower:]')
        name=${name#-}
        name=${name%-}
    fi
    case $name in
    '') echo game ;;
    all | benchmark | clean* | clang-* | coverage* | cscope | ctags | dist | distcheck | install | phony | PHONY | \
        reconfigure | scan-build | src | TAGS | test | tests | uninstall) echo "$name-game" ;;
    meson-*) echo "game-$name" ;;
    *) echo "$name" ;;
    esac
}

# name_game TITLE NAME: puts the game's name, and a first version of its own, in the maker's files.
name_game() {
    local -r title=$1 name=$2 old_name=$(project_name "$root")
    local title_line='title = meson.project_name()'
    [[ $title == "$name" ]] || title_line="title = '$(replace "'" "\\'" <<<"$title")'"
    edit meson.build replace "version: '$(engine_version)'" "version: '0.1.0'"
    edit meson.build replace "project('$old_name'" "project('$name'"
    edit meson.build replace "$(grep '^title = ' meson.build)" "$title_line"
    [[ -e assets/$name.tiled-project ]] || mv "assets/$old_name.tiled-project" "assets/$name.tiled-project"
    edit assets/tuning.ini rename_program "$name"
    edit README.md rename_program "$name"
    edit README.md replace @TITLE@ "$title"
}

# With no name of the user's to sign it, the first commit is the template's.
commit() {
    local -a signer=()
    # shellcheck disable=SC2046 # a list of names
    unset $(git rev-parse --local-env-vars) # in a git hook, GIT_DIR and its like name another repository
    git init --quiet
    git var GIT_AUTHOR_IDENT >/dev/null 2>&1 || signer=(-c user.name=template -c user.email=)
    git add --all
    git ${signer[@]+"${signer[@]}"} commit --quiet --message 'Start from the template'
}

# deliver DRAFT FOLDER: copies to the folder's own disk first, so that only renames are left. A folder
# that exists is filled and not replaced, since it may be somebody's working folder.
deliver() {
    local folder=$2 nearest
    [[ $folder == /* ]] || folder=$PWD/$folder
    nearest=$folder
    while [[ ! -d $nearest ]]; do nearest=$(dirname "$nearest"); done
    staging=$(mktemp -d "$nearest/.new-game.XXXXXX")
    cp -R "$1" "$staging/game"
    if [[ ! -e $folder ]]; then
        mkdir -p "$(dirname "$folder")"
        mv "$staging/game" "$folder"
    elif [[ $(ls -A "$folder/") == "${staging##*/}" ]]; then
        (shopt -s dotglob && mv "$staging"/game/* "$folder/")
    else
        refuse "'$2' is no longer an empty folder; nothing was changed."
    fi
}

# make_game TITLE NAME STARTER: in the working folder.
make_game() {
    local modules
    modules=$(list_setting "$root/.template/starters/$3/list.txt" modules)
    install_engine "$2" "$3" "$modules"
    install_starter "$3" "$modules"
    name_game "$1" "$2"
    commit
}

main() {
    local -a operands=()
    local starter=sample
    while (($#)); do
        case $1 in
        --bare) starter=bare ;;
        --starter=*) starter=${1#*=} ;;
        --starter)
            starter=${2:-}
            (($# == 1)) || shift
            ;;
        *) operands+=("$1") ;;
        esac
        shift
    done
    ((${#operands[@]} == 2)) || refuse "$USAGE"
    [[ $starter != *[/.]* && -n $starter && -f $root/.template/starters/$starter/list.txt ]] ||
        refuse "There is no starter '$starter'. The starters are: $(all_starters | xargs | sed 's/ /, /g')."
    local -r title=${operands[0]} folder=${operands[1]}
    [[ $title == *[![:space:]]* && $title != *[[:cntrl:]\\]* && ${#title} -le 80 ]] ||
        refuse 'The name must be one line of 1 to 80 letters, with no backslash.'
    [[ -n $folder && ! -e $folder && ! -L $folder || -d $folder && -z $(ls -A -- "$folder") ]] ||
        refuse "'$folder' is not an empty folder; nothing was changed."
    local -r name=$(program_name "$title")

    # It is made elsewhere first, so that a failure leaves no half of a game.
    draft=$(mktemp -d)
    trap 'rm -rf "$draft" ${staging:+"$staging"}' EXIT
    (
        mkdir "$draft/game"
        cd "$draft/game"
        make_game "$title" "$name" "$starter"
    )
    deliver "$draft/game" "$folder"
    printf 'Started %s in %s. There, run ./dev play; the program is build/%s.\n' "$title" "$folder" "$name"
}

main "$@"
