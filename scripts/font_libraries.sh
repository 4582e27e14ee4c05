# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets root, and scripts/targets.sh sets target and prefix
# SDL2_ttf and FreeType. An archive has them only if the game has a font file, since they add to its
# size and to the time of a port's first build. For a port they are built on top of libraries.sh's.

readonly FONT_PACKAGES='freetype libsdl2-ttf'

has_font_file() {
    [[ -n $(find -L "$root/assets" -path "$root/assets/source" -prune -o \
        \( -iname '*.ttf' -o -iname '*.otf' -o -iname '*.ttc' \) -print) ]]
}

# The meson option for an archive.
ttf_option() { if has_font_file; then echo -Dttf=enabled; else echo -Dttf=disabled; fi; }

# Their folder, whose name changes with these recipes.
font_prefix() { echo "$prefix/fonts-$(sha256sum <"$root/scripts/font_libraries.sh" | cut -c 1-12)"; }

# build_font_library PACKAGE FOLDER: in the package's source.
# shellcheck disable=SC2046 # lists of options
build_font_library() {
    case $1 in
    # With no zlib it would use a copy of its own, whose names clash with the game's.
    freetype)
        with_cmake . -DCMAKE_INSTALL_PREFIX="$2" -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
        ;;
    libsdl2-ttf)
        with_cmake . -DCMAKE_INSTALL_PREFIX="$2" $(switch_off SDL2TTF_ SAMPLES VENDORED HARFBUZZ) \
            -DFREETYPE_LIBRARY="$2/lib/libfreetype.a" -DFREETYPE_INCLUDE_DIR_{ft2build,freetype2}="$2/include/freetype2"
        printf '%s\n' 'Name: SDL2_ttf' 'Description: SDL2_ttf' 'Version: 2.20' 'Requires: sdl2 zlib' "Cflags: -I$2/include/SDL2" \
            "Libs: -L$2/lib -lSDL2_ttf -lfreetype" >"$2/lib/pkgconfig/SDL2_ttf.pc"
        ;;
    esac
}

# Builds whichever of them the folder lacks. As in libraries.sh, a licence marks a library as built.
build_font_libraries() (
    local -r folder=$(font_prefix)
    local package
    mkdir -p "$folder/licences"
    exec 9>"$prefix.lock"
    flock 9
    work=$(mktemp -d "$prefix.work.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    unset CC CFLAGS CPPFLAGS LDFLAGS PKG_CONFIG_PATH # those are for this machine
    export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
    for package in $FONT_PACKAGES; do
        [[ ! -f $folder/licences/$package.txt ]] || continue
        echo "Building $package for $target" >&2
        quietly download_source_package "$package" "$work"
        quietly dpkg-source -x "$work/$package"_*.dsc "$work/$package"
        cd "$work/$package" || exit
        build_font_library "$package" "$folder" >"$work/log" 2>&1 &
        wait $! || { tail -n 40 "$work/log" >&2 && echo "Could not build $package." >&2 && exit 1; }
        cp debian/copyright "$folder/licences/$package.txt"
    done
)
