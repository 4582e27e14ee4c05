# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets root, name and title
# Makes the archives of docs/shipping.md.

# The libraries that a file is linked with, but for the C library, which must be the friend's own.
linked_libraries() {
    local listing
    listing=$(ldd "$1") || return
    if grep 'not found' <<<"$listing" >&2; then return 1; fi
    sed -E -n '/^[[:space:]]*(libc|libm|libdl|libpthread|librt|libresolv|ld-linux[^ ]*)\.so/d
        s|^[^/]* => (/.*) \(0x.*|\1|p' <<<"$listing"
}

# sdl3_for SDL2: sdl2-compat is an SDL2 that loads SDL3 with dlopen, where ldd cannot see it. Prints
# that SDL3 and what it is linked with, or nothing for a real SDL2.
sdl3_for() {
    local -r soname=libSDL3.so.0
    grep -qaF $soname "$1" || return 0
    local sdl3=${1%/*}/$soname
    [[ -e $sdl3 ]] || sdl3=$(PATH=$PATH:/sbin ldconfig -p | sed -n "s|^[[:space:]]*$soname .* => ||p" | sed -n 1p)
    [[ -e $sdl3 ]] || { echo "Cannot find $soname, which $1 loads." >&2 && return 1; }
    echo "$sdl3"
    linked_libraries "$sdl3"
}

# bundle_libraries PROGRAM FOLDER: with their licences, where the system says what they are.
bundle_libraries() {
    local libraries sdl2 library owner
    libraries=$(linked_libraries "$1")
    if sdl2=$(grep -F /libSDL2-2.0.so <<<"$libraries"); then libraries+=$'\n'$(sdl3_for "$sdl2"); fi
    mkdir -p "$2/first"
    while read -r library; do
        case ${library##*/} in
        '') continue ;;
        libchipmunk*) cp -fL "$library" "$2/first" ;;
        *) cp -fL "$library" "$2" ;;
        esac
        owner=$(dpkg-query -S "*/$(basename "$(realpath "$library")")" 2>/dev/null) || continue
        owner=${owner%%:*}
        [[ ! -f /usr/share/doc/$owner/copyright ]] || cp -L "/usr/share/doc/$owner/copyright" "$2/$owner.copyright"
    done <<<"$libraries"
}

# copy_linked_assets FOLDER: meson installs a link as a link or as an empty folder, and a friend has
# nothing at its other end. This puts in what it leads to, and fails if that is missing.
copy_linked_assets() {
    local link
    while IFS= read -r -d '' link; do
        rm -rf "${1:?}/$link"
        cp -RL "$root/assets/$link" "$1/$link"
    done < <(cd "$root/assets" && find . \( -path ./source -o -name '.?*' \) -prune -o -type l -print0)
}

write_launcher() {
    cat >"$1" <<END
#!/bin/sh
# This machine's own libraries match its drivers, so those in lib/ only fill the gaps. But its
# Chipmunk may round differently, so the one in lib/first/ comes before it.
here=\$(dirname "\$(readlink -f "\$0")")
export LD_LIBRARY_PATH="\$here/lib/first:/usr/lib/$(uname -m)-linux-gnu:/usr/lib64:/usr/lib:\$here/lib"
exec "\$here/bin/$name" "\$@"
END
    chmod +x "$1"
}

# The archive is made in a new folder and then renamed, so a failure leaves the last one as it was.
package_for_this_system() {
    build
    local version
    version=$("$root/build/$name" --version)
    local -r label=$name-${version##* }-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)
    configure build-package "${FEATURES[@]/-Dttf=*/$(ttf_option)}" -Dtests=disabled -Ddevtools=false \
        -Ddebug=false -Dstrip=true --prefix=/
    stage=$(mktemp -d "$root/build/package.XXXXXX")
    trap 'rm -rf "$stage"' EXIT
    quietly meson install -C "$root/build-package" --destdir "$stage/$label"
    copy_linked_assets "$stage/$label/share/$name/assets"
    if command -v ldd >/dev/null; then bundle_libraries "$root/build-package/$name" "$stage/$label/lib"; fi
    write_launcher "$stage/$label/play"
    tar -czf "$stage/archive" -C "$stage" "$label"
    mv -f "$stage/archive" "$root/build/$label.tar.gz"
    echo "$root/build/$label.tar.gz"
}

# The licences of the libraries that are linked into the program, one path to a line. The compiler
# brings a C library of its own.
licences_of_target() {
    find "$prefix/licences" -name '*.txt' ! -name cmocka.txt | sort
    if has_font_file; then find "$(font_prefix)/licences" -name '*.txt' | sort; fi
    if [[ $target == windows ]]; then echo /usr/share/doc/mingw-w64-common/copyright; else echo /usr/share/doc/emscripten/copyright; fi
}

package_for_target() {
    build_target
    local version
    version=$(sed -n 's/^#define GAME_VERSION "\(.*\)"$/\1/p' "$root/build-$target/src/engine/config.h")
    local -r label=$name-$version-$target
    local -a licences
    mapfile -t licences < <(licences_of_target)
    mkdir -p "$root/build"
    stage=$(mktemp -d "$root/build/package.XXXXXX")
    trap 'rm -rf "$stage"' EXIT
    quietly meson install -C "$root/build-$target" --no-rebuild --destdir "$stage"
    copy_linked_assets "$stage/share/$name/assets"
    python3 -B "$root/scripts/archive.py" "$target" "$stage" "$name" "${title:-$name}" "$label" "$stage/archive" "${licences[@]}"
    mv -f "$stage/archive" "$root/build/$label.zip"
    echo "$root/build/$label.zip"
}

package() {
    if (($# == 0)); then
        package_for_this_system
    else
        choose_target "$@"
        package_for_target
    fi
}
