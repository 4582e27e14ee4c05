#!/usr/bin/env bash
# upgrade.sh GAME: brings the game in that folder to this template's engine. The ./dev upgrade of
# every older game calls it in this way, so its path and its argument must never change.
#
# It first makes the new engine's files in a staging folder, and checks that nothing would be lost.
# It then renames them into place one by one, the manifest last. A file that is already as the
# upgrade would leave it passes every check, so running it again finishes an interrupted upgrade.
set -euo pipefail

# shellcheck source=.template/engine.sh
source "$(dirname "${BASH_SOURCE[0]}")/engine.sh"

# An awk function that gives versions such as 0.3 and 0.10.1 an order.
readonly AWK_RANK='function rank(version,  part) {
    split(version, part, ".")
    return part[1] * 1000000 + part[2] * 1000 + part[3]
}'

# is_older VERSION OTHER
is_older() { awk -v a="$1" -v b="$2" "$AWK_RANK"' BEGIN { exit !(rank(a) < rank(b)) }'; }

# upgrade_steps VERSION: prints the changelog's `### Upgrading` section for each release after this
# version, oldest first. A heading with no number, such as `## Unreleased`, counts as newer.
upgrade_steps() {
    awk -v from="$1" "$AWK_RANK"'
        /^```/ { in_code = !in_code }
        !in_code && /^##?#? / { is_step = 0 }
        !in_code && /^## / {
            release = substr($0, 4)
            is_new = !match(release, /[0-9]+(\.[0-9]+)+/) || rank(substr(release, RSTART, RLENGTH)) > rank(from)
        }
        is_step { steps[count] = steps[count] $0 "\n" }
        !in_code && /^### Upgrading/ && is_new { is_step = 1; steps[++count] = "Upgrading to " release ":\n" }
        END { while (count) print steps[count--] }' "$root/CHANGELOG.md"
}

# The template's modules that the game has. A module whose folder the maker deleted stays deleted.
game_modules() {
    local module
    for module in $(all_modules); do
        [[ -z $(git ls-files -- "src/modules/$module") ]] || echo "$module"
    done | xargs
}

# hashes_in MANIFEST: its `HASH  PATH` lines. paths_of reads such lines, and prints their paths.
hashes_in() { grep -E '^[0-9a-f]{64}  ' "$1" | LC_ALL=C sort; }
paths_of() { cut -c 67- | LC_ALL=C sort -u; }

# without FILE: a filter that drops the lines which are also in the file.
without() { awk -v file="$1" 'BEGIN { while ((getline line < file) > 0) seen[line] } !($0 in seen)'; }

# compare_files: writes these lists of paths into the staging folder.
#   old, new   the files of the game's engine, and of the template's
#   present    those of either list that the game has
#   dropped    old files that the new engine no longer has
#   done       files that are already as the upgrade would leave them
#   foreign    present files whose content is neither the old engine's nor the new one's
compare_files() {
    local path
    hashes_in $MANIFEST >"$stage/old-hashes"
    hashes_in "$stage/engine/$MANIFEST" >"$stage/new-hashes"
    paths_of <"$stage/old-hashes" >"$stage/old"
    paths_of <"$stage/new-hashes" >"$stage/new"
    LC_ALL=C sort -u "$stage/old" "$stage/new" | while IFS= read -r path; do
        [[ ! -f $path ]] || echo "$path"
    done >"$stage/present"
    hash_files <"$stage/present" >"$stage/hashes"
    without "$stage/new" <"$stage/old" >"$stage/dropped"
    without "$stage/old-hashes" <"$stage/hashes" | without "$stage/new-hashes" | paths_of >"$stage/foreign"
    {
        LC_ALL=C sort "$stage/hashes" | LC_ALL=C comm -12 - "$stage/new-hashes" | paths_of
        without "$stage/present" <"$stage/dropped"
        if cmp -s $MANIFEST "$stage/engine/$MANIFEST"; then echo $MANIFEST; fi
    } >"$stage/done"
}

uncommitted_files() {
    local prefix entry
    prefix=$(git rev-parse --show-prefix)
    git --no-optional-locks status --porcelain -z --no-renames --untracked-files=all -- . |
        while IFS= read -r -d '' entry; do printf '%s\n' "${entry:3+${#prefix}}"; done | without "$stage/done"
}

# The engine's files that the maker has changed, or has deleted although the new engine needs them.
edited_files() {
    LC_ALL=C comm -12 "$stage/foreign" "$stage/old"
    without "$stage/present" <"$stage/old" | without "$stage/dropped" | sed 's/$/ (deleted)/'
}

# The maker's files that have the name of a new engine file, or are where the engine needs a folder
# or a file. A link is always in the way, since the upgrade would change what it leads to.
files_in_the_way() {
    local path
    without "$stage/old" <"$stage/foreign"
    cat "$stage/new" "$stage/present" | while IFS= read -r path; do
        [[ ! -d $path ]] || find "$path" ! -type d
        [[ ! -L $path ]] || echo "$path (a link)"
        while [[ $path == */* ]]; do
            path=${path%/*}
            if [[ -L $path ]]; then echo "$path (a link)"; elif [[ -f $path ]]; then echo "$path"; fi
        done
    done | without "$stage/dropped" | LC_ALL=C sort -u
}

# report FILES PROBLEM: prints the problem and its files, if there are any.
report() { [[ -z $1 ]] || printf '%s\n  %s\n' "$2" "${1//$'\n'/$'\n'  }" >&2; }

refuse_to_lose_work() {
    local uncommitted edited in_the_way
    uncommitted=$(uncommitted_files)
    edited=$(edited_files)
    in_the_way=$(files_in_the_way)
    report "$uncommitted" 'These files have uncommitted work. Commit or stash it first:'
    report "$edited" "These files are the engine's, and have been edited. The upgrade would undo that:"
    report "$in_the_way" "These files are yours, and the new engine's would overwrite them. Move them first:"
    [[ -z $uncommitted$edited$in_the_way ]] || refuse 'Nothing was changed. docs/upgrading.md says what to do.'
}

# Unchanged files are left alone, so that the next build compiles only what it must.
replace_files() {
    local path
    LC_ALL=C comm -12 "$stage/dropped" "$stage/present" | while IFS= read -r path; do
        rm -- "$path"
        [[ $path != */* ]] || rmdir -p -- "${path%/*}" 2>/dev/null || true
    done
    without "$stage/done" <"$stage/new" | while IFS= read -r path; do
        [[ ! -d $path ]] || find "$path" -depth -type d -exec rmdir {} +
        mkdir -p -- "$(dirname "$path")"
        mv -f -- "$stage/engine/$path" "$path"
    done
    while IFS= read -r path; do # a script may have become executable, with no other change
        [[ ! -x $stage/engine/$path || -x $path ]] || chmod +x "$path"
    done <"$stage/new"
    mv -f "$stage/engine/$MANIFEST" $MANIFEST
}

clean_up() {
    rm -rf "$stage"
    [[ -z $is_replacing ]] || echo 'The upgrade was interrupted, and nothing is lost. Run it again to finish it.' >&2
}

main() {
    (($# == 1)) || refuse 'Run ./dev upgrade TEMPLATE in the game.'
    cd "$1"
    [[ -f $MANIFEST ]] || refuse "This game has no $MANIFEST; nothing was changed. See $root/docs/upgrading.md."
    git ls-files --error-unmatch $MANIFEST >/dev/null 2>&1 ||
        refuse 'Commit the game to git first, so that the upgrade can be undone; nothing was changed.'
    local -r from=$(list_setting $MANIFEST version) to=$(engine_version)
    local -r name=$(project_name .) starter=$(list_setting $MANIFEST starter) modules=$(game_modules)
    [[ -n $name ]] || refuse "No line of meson.build begins with project('NAME'; nothing was changed."
    if is_older "$to" "$from"; then
        refuse "The template's engine, $to, is older than this game's, $from; nothing was changed."
    fi

    # The staging folder is on the game's own disk, where a rename is all or nothing.
    is_replacing=''
    stage=$(mktemp -d build-upgrade.XXXXXX)
    trap clean_up EXIT
    echo '*' >"$stage/.gitignore"
    mkdir "$stage/engine"
    (
        cd "$stage/engine"
        install_engine "$name" "$starter" "$modules"
    )
    compare_files
    refuse_to_lose_work
    local steps summary="Upgraded the engine from $from to $to. Run ./dev test, and then commit."
    steps=$(upgrade_steps "$from" | keep_marked "$starter $modules" | rename_program "$name")
    if cmp -s $MANIFEST "$stage/engine/$MANIFEST"; then steps='' summary="The engine is up to date, at $to."; fi
    is_replacing=yes
    replace_files
    is_replacing=''
    [[ -z $steps ]] || printf '%s\n\n' "$steps"
    echo "$summary"
}

main "$@"
