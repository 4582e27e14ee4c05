# shellcheck shell=bash
# The system packages that ./dev needs, and how to get them.

# When it is needed | how to tell that it is there | Debian | Fedora | Arch | Homebrew
readonly NEEDS='
build    | header:stdio.h             | build-essential   | gcc                | base-devel   |
build    | program:meson              | meson             | meson              | meson        | meson
build    | program:ninja              | ninja-build       | ninja-build        | ninja        | ninja
build    | program:pkg-config         | pkg-config        | pkgconf-pkg-config | pkgconf      | pkgconf
build    | library:sdl2               | libsdl2-dev       | SDL2-devel         | sdl2         | sdl2
build    | library:SDL2_image         | libsdl2-image-dev | SDL2_image-devel   | sdl2_image   | sdl2_image
build    | library:SDL2_mixer         | libsdl2-mixer-dev | SDL2_mixer-devel   | sdl2_mixer   | sdl2_mixer
build    | library:SDL2_ttf           | libsdl2-ttf-dev   | SDL2_ttf-devel     | sdl2_ttf     | sdl2_ttf
build    | library:libxml-2.0         | libxml2-dev       | libxml2-devel      | libxml2      | libxml2
build    | library:jansson            | libjansson-dev    | jansson-devel      | jansson      | jansson
build    | library:zlib               | zlib1g-dev        | zlib-devel         | zlib         | zlib
build    | library:libzstd            | libzstd-dev       | libzstd-devel      | zstd         | zstd
build    | library:libenet            | libenet-dev       | enet-devel         | enet         | enet
build    | library:libsodium          | libsodium-dev     | libsodium-devel    | libsodium    | libsodium
chipmunk | header:chipmunk/chipmunk.h | libchipmunk-dev   |                    |              |
test     | bash:4.1                   | bash              | bash               | bash         | bash
test     | library:cmocka             | libcmocka-dev     | libcmocka-devel    | cmocka       | cmocka
test     | program:Xvfb               | xvfb              | xorg-x11-server-Xvfb | xorg-server-xvfb |
test     | program:xdotool            | xdotool           | xdotool            | xdotool      |
test     | program:pgrep              | procps            | procps-ng          | procps-ng    |
test     | file:/usr/share/i18n/locales/de_DE | locales   | glibc-locale-source | glibc       |
test     | program:xgettext           | gettext           | gettext            | gettext      | gettext
test     | file:/usr/share/fonts/truetype/vlgothic/VL-Gothic-Regular.ttf | fonts-vlgothic | |   |
strings  | program:xgettext           | gettext           | gettext            | gettext      | gettext
compare  | program:gcc                | gcc               | gcc                | gcc          | gcc
compare  | program:clang              | clang             | clang              | clang        | llvm
fuzz     | program:clang              | clang             | clang              | clang        | llvm
fuzz     | runtime:fuzzer             | libclang-rt-dev   | compiler-rt        | compiler-rt  | llvm
art      | file:/usr/lib/python3/dist-packages/PIL-stubs/Image.pyi | python3-typeshed | | |
art      | file:/usr/lib/python3/dist-packages/numpy/py.typed | python3-numpy | | |
coverage | program:gcovr              | gcovr             | gcovr              | gcovr        | gcovr
lint     | program:clang-format       | clang-format      | clang-tools-extra  | clang        | clang-format
lint     | program:clang-tidy         | clang-tidy        | clang-tools-extra  | clang        | llvm
lint     | program:shellcheck         | shellcheck        | ShellCheck         | shellcheck   | shellcheck
lint     | program:flake8             | flake8            | python3-flake8     | flake8       | flake8
lint     | program:mypy               | mypy              | python3-mypy       | mypy         | mypy
cross    | header:stdio.h             | build-essential
cross    | program:meson              | meson
cross    | program:ninja              | ninja-build
cross    | program:pkg-config         | pkg-config
cross    | program:cmake              | cmake
cross    | program:dpkg-source        | dpkg-dev
windows  | program:x86_64-w64-mingw32-gcc | gcc-mingw-w64-x86-64-win32
windows  | program:x86_64-w64-mingw32-g++ | g++-mingw-w64-x86-64-win32
windows  | program:autoreconf         | autoconf
windows  | program:automake           | automake
windows  | program:libtoolize         | libtool
web      | program:emcc               | emscripten
wine     | program:wine               | wine
wine     | file:/usr/lib/wine/wine64  | wine64
browser  | program:chromium           | chromium
browser  | program:npm                | npm
ccache   | program:ccache             | ccache            | ccache             | ccache       | ccache
'

is_present() {
    local -r what=${1#*:}
    case ${1%%:*} in
    program) command -v "$what" ;;
    library) pkg-config --exists "$what" ;;
    header) echo "#include <$what>" | "${CC:-cc}" -E - ;;
    bash) printf '%s\n' "$what" "$(bash -c 'echo "$BASH_VERSION"')" | sort -c -t . -k 1,1n -k 2,2n ;;
    file) test -e "$what" ;;
    runtime) compgen -G "$(clang --print-runtime-dir)/libclang_rt.$what*" ;;
    esac >/dev/null 2>&1
}

# Prints the packages that are missing for these stages, from this column of NEEDS.
missing_packages() {
    local -r -i column=$1
    local -r stages=$2
    local -a row
    while IFS='|' read -r -a row; do
        if [[ " $stages " == *" ${row[0]:-none} "* && -n ${row[column]:-} ]] && ! is_present "${row[1]}"; then
            echo "${row[column]}"
        fi
    done <<<"${NEEDS// /}"
}

install_with_apt() {
    local -a apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "As root, run: apt-get install $*" >&2
            exit 2
        fi
        apt=(sudo "${apt[@]}")
    fi
    "${apt[@]}" update >&2 || echo "Could not update the package lists; trying the old ones." >&2
    "${apt[@]}" install --yes --no-install-recommends "$@" >&2
}

# Homebrew on Apple silicon is not on the default PATH, and it never links llvm, libxml2 or zlib
# into its own folders. Its llvm comes first, since Apple's clang has no libFuzzer.
use_homebrew() {
    local prefix
    prefix=$(env PATH="$PATH:/opt/homebrew/bin:/usr/local/bin" brew --prefix 2>/dev/null) || return 0
    export PATH=$prefix/opt/llvm/bin:$prefix/bin:$PATH
    export PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$prefix/lib/pkgconfig:$prefix/opt/libxml2/lib/pkgconfig:$prefix/opt/zlib/lib/pkgconfig
}

# need STAGE...: installs what the stages lack, or prints the command that would and exits.
need() {
    local -i column=2
    local command='' stages=$*
    if [[ $OSTYPE == darwin* ]]; then column=5 command='brew install'
    elif command -v apt-get >/dev/null; then command=apt
    elif command -v dnf >/dev/null; then column=3 command='sudo dnf install'
    elif command -v pacman >/dev/null; then column=4 command='sudo pacman -S --needed'
    fi
    # Other packages of Chipmunk use -ffast-math or fused multiply-adds, so the build would refuse them.
    if [[ $1 == build && $command == apt && $(uname -m) == x86_64 ]]; then stages+=' chipmunk'; fi
    local -a missing
    read -r -a missing <<<"$(missing_packages $column "$stages" | tr '\n' ' ')"
    ((${#missing[@]})) || return 0

    echo "Missing: ${missing[*]}" >&2
    case $command in
    apt) install_with_apt "${missing[@]}" && return ;;
    '') echo "Those are Debian's names. Install your system's, and try again." >&2 ;;
    *) echo "Run this, and try again: $command ${missing[*]}" >&2 ;;
    esac
    exit 2
}
