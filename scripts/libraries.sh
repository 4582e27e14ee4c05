# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/targets.sh sets target and prefix
# Builds the libraries for Windows or the web, each with its own build system, as static archives.
# Every game on the machine shares them. Chipmunk is not here: meson builds it from its wrap.

# The names of Debian's source packages. Each list is built in order, and the two side by side.
readonly SDL_PACKAGES='libsdl2 libsdl2-image libsdl2-mixer'
other_packages() {
    echo zlib libzstd jansson libxml2
    [[ $target != windows ]] || echo enet libsodium cmocka
}

readonly LIBRARY_CFLAGS='-O2 -DNDEBUG -ffunction-sections -fdata-sections -w'

# switch_off PREFIX NAME...: prints the CMake options that turn these off.
switch_off() {
    local option
    for option in "${@:2}"; do echo "-D$1$option=OFF"; done
}

# with_cmake SOURCE OPTION...
with_cmake() {
    local -a cmake=(emcmake cmake -DCMAKE_EXE_LINKER_FLAGS=-O0) # only CMake's own checks are linked
    [[ $target == web ]] ||
        cmake=(cmake -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER="$MINGW-gcc" -DCMAKE_CXX_COMPILER="$MINGW-g++"
            -DCMAKE_RC_COMPILER="$MINGW-windres")
    "${cmake[@]}" -G Ninja -S "$1" -B out -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="$LIBRARY_CFLAGS" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_FIND_ROOT_PATH="$prefix" \
        -DCMAKE_PREFIX_PATH="$prefix" -DBUILD_SHARED_LIBS=OFF -DCMAKE_POSITION_INDEPENDENT_CODE=OFF "${@:2}"
    ninja -C out install
}

# with_configure OPTION...: for Windows only.
with_configure() {
    ./configure --host="$MINGW" --prefix="$prefix" --disable-shared --disable-dependency-tracking \
        CFLAGS="$LIBRARY_CFLAGS" "$@"
    make -j "$(getconf _NPROCESSORS_ONLN)" install
}

# describe_add_on NAME: SDL2_image and SDL2_mixer write a pkg-config file only for a shared build.
describe_add_on() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: 2" "Requires: sdl2" "Libs: -L$prefix/lib -l$1" \
        >"$prefix/lib/pkgconfig/$1.pc"
}

# shellcheck disable=SC2046 # lists of options
build_library() {
    case $1 in
    # SDL makes some 160 checks, which take half as long if they are compiled and not linked. A check
    # for a library then always passes, so iconv, which is not needed, is ruled out by hand.
    libsdl2)
        with_cmake . -DSDL_LIBC=ON -DSDL_STATIC=ON $(switch_off SDL_ SHARED TEST VULKAN) -DSDL2_DISABLE_SDL2MAIN=ON \
            -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY $(switch_off HAVE_ LIBICONV BUILTIN_ICONV)
        ;;
    # The decoders that come with these two are used, so that they need no further library.
    libsdl2-image)
        with_cmake . $(switch_off SDL2IMAGE_ SAMPLES VENDORED AVIF JXL TIF WEBP JPG_SAVE)
        describe_add_on SDL2_image
        ;;
    libsdl2-mixer)
        with_cmake . -DSDL2MIXER_VORBIS=STB $(switch_off SDL2MIXER_ SAMPLES VENDORED CMD FLAC MOD MP3 MIDI OPUS WAVPACK)
        describe_add_on SDL2_mixer
        ;;
    zlib)
        if [[ $target == web ]]; then CC=emcc AR=emar RANLIB=emranlib; else CHOST=$MINGW; fi
        export CC AR RANLIB CHOST
        CFLAGS=$LIBRARY_CFLAGS ./configure --static --prefix="$prefix" --uname=GNU
        make install
        ;;
    # The game only reads Zstandard. The rest of the library would take a minute to compile.
    libzstd)
        if [[ $target == web ]]; then CC=emcc AR=emar; else CC=$MINGW-gcc AR=$MINGW-ar; fi
        make -C lib install-pc install-static install-includes CC="$CC" AR="$AR" CFLAGS="$LIBRARY_CFLAGS" PREFIX="$prefix" \
            ZSTD_LIB_COMPRESSION=0 ZSTD_LIB_DICTBUILDER=0 ZSTD_LIB_DEPRECATED=0 ZSTD_LEGACY_SUPPORT=0 ZSTD_NO_ASM=1
        # Only the compressor uses threads, and on the web they would need special headers.
        sed -i 's/-pthread//' "$prefix/lib/pkgconfig/libzstd.pc"
        ;;
    jansson) with_cmake . $(switch_off JANSSON_ EXAMPLES BUILD_DOCS) -DJANSSON_WITHOUT_TESTS=ON ;;
    libxml2)
        with_cmake . $(switch_off LIBXML2_WITH_ C14N CATALOG DEBUG DOCB FTP HTML HTTP ICONV LEGACY LZMA MODULES PATTERN \
            PROGRAMS PYTHON READER REGEXPS SCHEMAS SCHEMATRON TESTS THREADS VALID XINCLUDE XPATH XPTR ZLIB) -DHAVE_PTHREAD_H=OFF
        ;;
    enet) autoreconf --install && with_configure ;;
    libsodium) autoreconf --install && with_configure --enable-minimal --disable-ssp --without-pthreads ;;
    # Before version 1.1.6, the static library has an option and a name of its own.
    cmocka)
        with_cmake . -DWITH_EXAMPLES=OFF -DPICKY_DEVELOPER=OFF -DWITH_STATIC_LIB=ON
        [[ ! -f $prefix/lib/libcmocka-static.a ]] || mv "$prefix"/lib/libcmocka{-static,}.a
        ;;
    esac
}

# build_in_order WORK PACKAGE...: a library counts as built once its licence is in the prefix.
build_in_order() {
    local package
    for package in "${@:2}"; do
        [[ ! -f $prefix/licences/$package.txt ]] || continue
        echo "Building $package for $target" >&2
        (
            cd "$1" || exit
            dpkg-source -x "$package"_*.dsc "$package"
            cd "$package" || exit
            unset CC CFLAGS CPPFLAGS LDFLAGS PKG_CONFIG_PATH # those are for this machine
            export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
            build_library "$package"
            cp debian/copyright "$prefix/licences/$package.txt"
        ) >"$1/$package.log" 2>&1 &
        # Run in the background and waited for, since bash ignores `set -e` before an ||.
        wait $! || { tail -n 40 "$1/$package.log" >&2 && echo "Could not build $package." >&2 && exit 1; }
    done
}

# Builds whichever libraries the prefix lacks.
build_libraries() (
    local package
    local -a missing=()
    mkdir -p "$prefix/licences"
    exec 9>"$prefix.lock"
    flock 9
    for package in $SDL_PACKAGES $(other_packages); do
        [[ -f $prefix/licences/$package.txt ]] || missing+=("$package")
    done
    ((${#missing[@]})) || exit 0

    echo "The libraries for $target take a few minutes, once. They are kept in $prefix" >&2
    work=$(mktemp -d "$prefix.work.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    for package in "${missing[@]}"; do quietly download_source_package "$package" "$work"; done
    local -i status=0
    # shellcheck disable=SC2086 # a list of names
    build_in_order "$work" $SDL_PACKAGES &
    local -r first=$!
    # shellcheck disable=SC2046 # a list of names
    build_in_order "$work" $(other_packages) &
    wait $! || status=1
    wait $first || status=1
    exit $status
)
