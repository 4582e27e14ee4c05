# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets root, name and title
# Fetches Chipmunk's source through apt, so that a build needs no server but the system's own.

wrap_value() { sed -n "s/^$1 = //p" "$root/subprojects/chipmunk.wrap"; }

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
