# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets root, name and title
# Fetches Chipmunk's source through apt, so that a build needs no server but the system's own.

wrap_value() { sed -n "s/^$1 = //p" "$root/subprojects/chipmunk.wrap"; }

# download_source_package NAME FOLDER: works without root and changes none of the system's settings,
# by giving apt its own copy of the system's sources, with each `deb` turned into `deb-src`.
download_source_package() {
    local -r package=$1 folder=$2
    local -r -a apt=(apt-get -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$folder/parts"
        -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder/cache")
    local file
    mkdir -p "$folder/parts" "$folder/lists/partial" "$folder/cache"
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ -r $file ]] || continue
        sed -E '/^[[:space:]]*deb-src/d; s/^[[:space:]]*deb([[:space:]])/deb-src\1/; s/^Types:.*/Types: deb-src/' \
            "$file" >"$folder/parts/${file##*/}"
    done
    "${apt[@]}" update || true # a third party's repository may have no source packages
    (cd "$folder" && "${apt[@]}" source --download-only "$package")
}

# Debian's source package holds upstream's own archive. This puts it where meson looks before it
# downloads anything, and fails if there is none with the wrap's hash.
cache_chipmunk_source() (
    local -r cache=$root/subprojects/packagecache
    local archive
    mkdir -p "$cache" && download=$(mktemp -d "$cache/apt.XXXXXX") || exit
    trap 'rm -rf "$download"' EXIT
    download_source_package chipmunk "$download" >"$download/log" 2>&1 || {
        tail -n 5 "$download/log" >&2
        exit 1
    }
    for archive in "$download"/chipmunk_*.orig.tar.gz; do
        if [[ $(sha256sum <"$archive") == "$(wrap_value source_hash) "* ]]; then
            mv "$archive" "$cache/$(wrap_value source_filename)"
            exit
        fi
    done
    exit 1
)
