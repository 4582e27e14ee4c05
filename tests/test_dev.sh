#!/usr/bin/env bash
# The parts of ./dev, on toy projects. The long suite runs it on real ones.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/support/tap.sh"

# in_dev CODE: runs it with ./dev's functions, for a project `toy` in the working folder. It installs
# nothing. What it prints is in `out`.
in_dev() {
    # shellcheck disable=SC2016 # for the inner shell
    bash -euo pipefail -c 'root=$PWD name=toy
        for file in packages sources chipmunk build libraries targets test lint package; do source "$1/scripts/$file.sh"; done
        install_with_apt() { :; }
        eval "$2"' dev "$project" "$1" >out 2>&1
}

# expect_dev_to_fail CODE TEXT
expect_dev_to_fail() {
    if in_dev "$1"; then echo "'$1' passed:" && cat out && return 1; fi
    expect_text out "$2"
}

# write_project LINE...: of its meson.build.
write_project() {
    cp "$project/meson_options.txt" .
    printf '%s\n' "project('toy')" "add_test_setup('quick')" "$@" >meson.build
}

test_a_run_in_which_no_test_passed_fails() {
    write_project "test('a', find_program('true'))"
    in_dev 'need() { :; }; run_tests'
    expect_text out '1 passed, 0 failed'
    write_project
    expect_dev_to_fail 'need() { :; }; run_tests' 'No test ran'
    write_project "test('a', find_program('sh'), args: ['-c', 'exit 77'])"
    expect_dev_to_fail 'need() { :; }; run_tests' '0 passed, 0 failed, 1 skipped'
}

test_a_run_that_cannot_build_leaves_no_report_or_picture_of_the_last() {
    mkdir -p build/meson-logs build/tests
    touch build/meson-logs/testlog-quick.junit.xml build/tests/{failed,map}-old.png
    write_project "error('broken')"
    expect_dev_to_fail 'need() { :; }; run_tests' broken
    [[ -z $(find build -name 'testlog*' -o -name '*.png') ]]
}

test_compare_fails_if_one_build_gives_other_results() {
    local -r no_building='need() { :; }; configure() { :; }; ninja() { :; }'
    local folder
    for folder in build-{gcc,clang}-O{0,2}; do
        mkdir "$folder"
        printf '#!/bin/sh\necho state 1\n' >"$folder/toy"
        chmod +x "$folder/toy"
    done
    in_dev "$no_building; compare"
    edit_file build-clang-O2/toy 's/state 1/state 2/'
    expect_dev_to_fail "$no_building; compare" '> state 2'
}

test_homebrew_is_not_asked_for_chipmunk_and_its_llvm_is_found() {
    expect_dev_to_fail 'OSTYPE=darwin; is_present() { false; }; need build' 'brew install meson'
    if grep -i chipmunk out; then return 1; fi

    mkdir -p brew/bin brew/opt/llvm/bin
    printf '#!/bin/sh\necho "%s"\n' "$PWD/brew" | tee brew/bin/brew >brew/opt/llvm/bin/clang-tidy
    chmod +x brew/bin/brew brew/opt/llvm/bin/clang-tidy
    PATH=$PWD/brew/bin:$PATH in_dev 'use_homebrew; command -v clang-tidy'
    expect_text out brew/opt/llvm/bin/clang-tidy
}

test_a_package_has_the_sdl3_that_sdl2_compat_loads_and_no_library_is_missed() {
    need_programs ldd cc
    mkdir 'the libs'
    local -r link=(-Xlinker --no-as-needed -L'the libs' -Xlinker -rpath -Xlinker "$PWD/the libs")
    echo 'int helper;' | cc -shared -fPIC -x c - -o 'the libs/libhelper.so'
    echo 'int sdl3;' | cc -shared -fPIC -x c - -o 'the libs/libSDL3.so.0' "${link[@]}" -lhelper
    echo 'char loads[] = "libSDL3.so.0";' | cc -shared -fPIC -x c - -o 'the libs/libSDL2-2.0.so'
    echo 'int main(void) { return 0; }' | cc -x c - -o toy "${link[@]}" -lSDL2-2.0
    in_dev 'dpkg-query() { false; }; bundle_libraries ./toy lib'
    [[ -f lib/libSDL2-2.0.so && -f lib/libSDL3.so.0 && -f lib/libhelper.so ]]

    rm 'the libs/libhelper.so'
    expect_dev_to_fail 'bundle_libraries ./toy lib' 'libhelper.so => not found'
}

run_tests
