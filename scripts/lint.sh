# shellcheck shell=bash
# shellcheck disable=SC2154 # ./dev sets root, name and title
# The formatter, the linters and the strict compiler warnings.

c_files() { find src tests -name '*.c' -print0 -o -name '*.h' -print0; }

lint() {
    need build test lint
    cd "$root" || exit
    echo "clang-format"
    c_files | xargs -0 clang-format --dry-run --Werror
    echo "shellcheck"
    find . \( -path './build*' -o -path ./subprojects \) -prune -o -name '*.sh' -print0 | xargs -0 shellcheck -x dev .ci/run
    echo "flake8"
    find tests -name '*.py' ! -path tests/template/follow.py -print0 | xargs -0 flake8 --max-line-length 120
    echo "strict warnings"
    configure build-lint "${FEATURES[@]}" -Dtests=disabled -Dstrict=true
    quietly ninja -C build-lint "$name"
    echo "clang-tidy"
    configure_usual
    find src tests -name '*.c' -print0 |
        xargs -0 -n 4 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy -p build --quiet 2> >(grep -v ' generated\.$' >&2)
    echo "Lint found nothing."
}
