# shellcheck shell=bash
# Downloads the source of a library through apt, so that a build needs no server but the system's
# own. It works without root, and changes none of the system's settings.

# private_apt FOLDER ARGUMENT...: apt-get, with its list of servers and its index in that folder.
private_apt() {
    mkdir -p "$1/lists/partial" "$1/cache"
    apt-get -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$1/parts" \
        -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1/cache" "${@:2}"
}

# Prints the system's list of servers from this file, with each `deb` turned into `deb-src`.
as_source_list() {
    sed -E '/^[[:space:]]*deb-src/d; s/^[[:space:]]*deb([[:space:]])/deb-src\1/; s/^Types:.*/Types: deb-src/' "$1"
}

# index_own_release FOLDER
index_own_release() {
    local file
    mkdir -p "$1/parts"
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ ! -r $file ]] || as_source_list "$file" >"$1/parts/${file##*/}"
    done
    private_apt "$1" update || true # a third party's repository may have no source packages
}

# index_stable_release FOLDER OWN_INDEX: Debian's current release, from the system's own mirror.
index_stable_release() {
    local mirror
    # shellcheck disable=SC2016 # apt's own syntax
    mirror=$(private_apt "$2" indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ -n $mirror ]] || return
    mkdir -p "$1/parts"
    echo "deb-src $mirror stable main" >"$1/parts/stable.list"
    private_apt "$1" update
}

# download_source_package NAME FOLDER: later calls with the same folder use the same index. A mirror
# may have dropped the files of an older release of Debian, so the current one is tried next.
download_source_package() (
    cd "$2" || exit
    local -r own=$PWD/apt-own stable=$PWD/apt-stable
    [[ -d $own ]] || index_own_release "$own"
    private_apt "$own" source --download-only "$1" && exit
    rm -f "$1"_*
    [[ -d $stable ]] || index_stable_release "$stable" "$own" || exit
    private_apt "$stable" source --download-only "$1"
)
