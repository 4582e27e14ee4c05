# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets root, name and title
# The formatter, the linters and the strict compiler warnings.

# The template also has the C files of its starters.
c_files() {
    find src tests -name '*.[ch]' -print0
    [[ ! -d .template ]] || find .template -name '*.[ch]' -print0
}

# tidy BUILD_FOLDER OPTION...: reads a list of files, separated by NULs.
tidy() {
    echo "clang-tidy"
    xargs -0 -n 4 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy -p "$1" --quiet "${@:2}" 2> >(grep -v ' generated\.$' >&2)
}

lint_art_scripts() {
    need art
    cd assets/source || exit
    local -a files
    mapfile -t files < <(find . -name '*.py' | cut -c3- | grep -vxFf unlinted.txt)
    flake8 --max-line-length 120 "${files[@]}"
    mypy --strict --implicit-reexport --explicit-package-bases --follow-imports=silent --no-error-summary \
        --cache-dir "$root/build-lint/mypy" "${files[@]}"
}

# The files that only a port compiles are left to lint_target.
lint() {
    need build test lint
    cd "$root" || exit
    echo "clang-format"
    c_files | xargs -0 clang-format --dry-run --Werror
    echo "shellcheck"
    find . \( -path './build*' -o -path ./subprojects \) -prune -o -name '*.sh' -print0 | xargs -0 shellcheck -x dev .ci/run
    echo "flake8"
    find scripts src tests -name '*.py' ! -path tests/template/follow.py -print0 | xargs -0 flake8 --max-line-length 120
    echo "mypy"
    find scripts src -name '*.py' -print0 | xargs -0 mypy --strict --no-error-summary --cache-dir build-lint/mypy
    [[ ! -f assets/source/unlinted.txt ]] || (lint_art_scripts)
    echo "strict warnings"
    configure build-lint "${FEATURES[@]}" -Dtests=disabled -Dstrict=true
    quietly ninja -C build-lint "$name"
    configure_usual
    find src tests -name '*.c' ! -path 'src/engine/ports/*' ! -name '*_windows.c' -print0 | tidy build
    echo "Lint found nothing."
}

# Lints the files that only this port compiles.
lint_target() {
    local -r folder=build-lint-$target
    local -a files as_target
    need lint
    cd "$root" || exit
    if [[ $target == windows ]]; then
        files=(src/engine/{core/os_windows,platform/terminal}.c) as_target=("--target=$MINGW" -Wno-unknown-warning-option)
    else
        files=(src/engine/ports/web/*.c) as_target=(--target=wasm32-unknown-emscripten "--sysroot=$(em-config CACHE)/sysroot")
        echo "eslint"
        install_node_tools
        build-node/node_modules/.bin/eslint --config tests/ports/web/eslint.config.mjs src/engine/ports/web tests/ports/web
    fi
    echo "strict warnings"
    configure_target "$folder" -Dstrict=true -Dtests=disabled
    # To ninja, FILE^ is what is made from that file.
    printf '../%s^\0' "${files[@]}" | quietly xargs -0 ninja -C "$folder"
    printf '%s\0' "${files[@]}" | tidy "$folder" "${as_target[@]/#/--extra-arg=}"
    echo "Lint found nothing."
}
