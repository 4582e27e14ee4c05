#!/usr/bin/env bash
# ./dev new NAME DIR [--bare]: starts a game from this one. docs/starting.md is the manual.
set -euo pipefail

template=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
readonly template root=${template%/*}
old_name=$(sed -n "s/^project('\([^']*\)'.*/\1/p" "$root/meson.build")
readonly old_name
staging=''

refuse() {
    printf '%s\n' "$1" >&2
    exit 2
}

# edit FILE COMMAND...: passes a file through a filter.
edit() {
    local -r file=$1
    "${@:2}" <"$file" >"$file.new"
    cat "$file.new" >"$file"
    rm "$file.new"
}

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

# Links are copied as what they lead to, or editing the copy would edit the files at their other end.
copy_project() {
    tar -C "$root" --exclude=__pycache__ --exclude='*.tiled-session' --exclude='.#*' -chf - \
        .ci .clang-format .clang-tidy .github .gitignore LICENSE assets dev docs meson.build meson_options.txt \
        scripts src subprojects/chipmunk.wrap subprojects/packagefiles tests | tar -xf -
    { cat "$template/README.md" && echo && sed -n '/^## Manual/,$p' "$root/README.md" | grep -vF docs/starting.md; } >README.md
}

# drop LIST: deletes the files that the patterns in a list match.
drop() {
    local pattern
    while read -r pattern; do
        [[ -z $pattern || $pattern == '#'* ]] || compgen -G "$pattern" | xargs rm -r
    done <"$1"
}

# An entity whose file has gone loses its two lines, and its place in the manual's tables.
forget_entities() {
    local path name page
    for path in $(sed -n "s/^  '\(entities\/.*\)',$/\1/p" src/game/meson.build | xargs); do
        [[ ! -e src/game/$path ]] || continue
        name=$(basename "$path" .c)
        edit src/game/meson.build grep -vF "'$path'"
        edit src/game/entities.h grep -viF "X($name)"
        for page in docs/*.md; do
            edit "$page" sed -E "/^\| \`$name\` \|/d; s/^(\|[^|]*)(\`$name\`, |, \`$name\`)/\1/"
        done
    done
}

# A filter: the sections of effects.ini whose sound is still there.
keep_effects() {
    awk -v RS= -v ORS='\n\n' '!match($0, /sound = [a-z_]+/) ||
        !system("test -f assets/sounds/" substr($0, RSTART + 8, RLENGTH - 8) ".wav")'
}

# In the manual, what only some games have stands between <!-- MARK --> and <!-- /MARK -->,
# or on a line that ends with the first.
drop_marked() {
    local page
    for page in README.md docs/*.md; do edit "$page" sed "/ <!-- $1 -->$/d; /^<!-- $1 -->$/,/^<!-- \/$1 -->$/d"; done
}

make_bare() {
    drop "$template/sample.txt"
    cp -R "$template/bare/." .
    forget_entities
    edit assets/effects.ini keep_effects
    edit src/game/game.c sed 's/\(first_level = \)".*"/\1"first.tmx"/'
    drop_marked sample
    local page
    for page in README.md docs/*.md; do
        edit "$page" sed -E '/^\|.*\]\((docs\/)?(dungeon|network)\.md/d; s/\[([^]]*)\]\((dungeon|network)\.md[^)]*\)/\1/g
            s/meadow\.(tmx|replay|png)/first.\1/g'
    done
}

rename() {
    local -r title=$1 name=$2
    local page title_line='title = meson.project_name()'
    [[ $title == "$name" ]] || title_line="title = '$(replace "'" "\\'" <<<"$title")'"
    edit meson.build replace "project('$old_name'" "project('$name'"
    edit meson.build replace "$(grep '^title = ' meson.build)" "$title_line"
    [[ -e assets/$name.tiled-project ]] || mv "assets/$old_name.tiled-project" "assets/$name.tiled-project"
    # The formats keep their own names, such as rollick-replay, so that files can be shared.
    for page in README.md docs/*.md assets/tuning.ini; do
        edit "$page" sed -E "/^<!-- \/?sample -->$/d; s/ <!-- sample -->$//; s/$old_name([^-_]|$)/$name\1/g"
    done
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

main() {
    local -a operands=()
    local argument is_bare=
    for argument; do
        if [[ $argument == --bare ]]; then is_bare=yes; else operands+=("$argument"); fi
    done
    ((${#operands[@]} == 2)) || refuse 'usage: ./dev new NAME DIR [--bare]'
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
        copy_project
        drop "$template/template.txt"
        drop_marked template
        [[ -z $is_bare ]] || make_bare
        rename "$title" "$name"
        commit
    )
    deliver "$draft/game" "$folder"
    printf 'Started %s in %s. There, run ./dev play; the program is build/%s.\n' "$title" "$folder" "$name"
}

main "$@"
