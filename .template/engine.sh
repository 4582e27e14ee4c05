# shellcheck shell=bash
# What new.sh and upgrade.sh share: making the engine's part of a game, and its manifest.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
readonly root
readonly MANIFEST=.engine/manifest

# shellcheck source=.template/lists.sh
source "$root/.template/lists.sh"
# shellcheck source=.template/manual.sh
source "$root/.template/manual.sh"

refuse() {
    printf '%s\n' "$1" >&2
    exit 2
}

# edit FILE COMMAND...: passes a file through a filter.
edit() {
    local -r file=$1
    "${@:2}" <"$file" >"$file.new" || return
    cat "$file.new" >"$file" && rm "$file.new"
}

# project_name FOLDER: the name of the program that the folder's meson.build builds.
project_name() { sed -n "s/^project('\([^']*\)'.*/\1/p" "$1/meson.build"; }

# The template's own version is the engine's. A game's `version:` is its maker's, and is never read.
engine_version() { sed -n "s/^ *version: '\([^']*\)'.*/\1/p" "$root/meson.build"; }

# hash_files: reads paths, one to a line, and prints `HASH  PATH` for each.
hash_files() {
    local -a hasher=(sha256sum)
    command -v sha256sum >/dev/null || hasher=(shasum -a 256)
    tr '\n' '\0' | xargs -0 "${hasher[@]}"
}

# install_engine NAME STARTER MODULES: fills the working folder, which must be empty, with the
# engine's files for such a game, and lists them in the manifest.
install_engine() {
    local hashes
    copy_listed "$root/.template/engine.txt" "$3"
    adapt_manual "$1" "$2 $3 $(list_setting "$root/.template/starters/$2/list.txt" marks)"
    mkdir .engine
    cp "$root/CHANGELOG.md" .engine
    mkdir .engine/languages # ./dev strings takes the translations of the engine's strings from here
    cp "$root"/assets/languages/*.po .engine/languages
    hashes=$(find . -type f | cut -c 3- | LC_ALL=C sort | hash_files)
    cat >$MANIFEST <<END
# The engine that this game has, and a hash of each of its files. ./dev upgrade reads and writes this.
version = $(engine_version)
starter = $2

$hashes
END
}
