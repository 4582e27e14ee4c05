# shellcheck shell=bash
# What the tests that make a game share. It sources tap.sh.
# shellcheck source=tests/support/tap.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/tap.sh"

# Each game here compiles the same engine in another folder, which ccache then does only once.
export CCACHE_NOHASHDIR=1 CCACHE_SLOPPINESS=locale
# Each also links over a hundred test programs, which takes half as long without debugging information.
export LDFLAGS=-Wl,-S

# copy_template FOLDER: makes a template that a test may change.
copy_template() {
    mkdir "$1"
    (cd "$project" && tar -cf - .ci .clang-* .github .gitignore .template CHANGELOG.md LICENSE README.md assets dev \
        docs meson.build meson_options.txt scripts src subprojects/*.wrap subprojects/packagefiles tests) | tar -C "$1" -xf -
}

# expect_refusal TEXT COMMAND...: the command must exit with 2 and say this. What it said is in `err`.
expect_refusal() {
    local -i status=0
    "${@:2}" 2>err || status=$?
    ((status == 2)) || { echo "'${*:2}' gave status $status, not 2:" && cat err && return 1; }
    expect_text err "$1"
}

# delete_module GAME NAME: deletes the module's two lines, and moves its folder to deleted-NAME.
delete_module() {
    mv "$1/src/modules/$2" "deleted-$2"
    edit_file "$1/src/meson.build" "/^subdir('modules\/$2')$/d"
    edit_file "$1/src/game/main.c" "/X($(tr '[:lower:]' '[:upper:]' <<<"$2"))/d"
}
