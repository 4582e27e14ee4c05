#!/usr/bin/env bash
# What is installed or packaged runs from any folder, with the source gone.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

# expect_to_play PROGRAM: with a picture, so that its sprites are needed too.
expect_to_play() {
    (cd / && "$1" replay "$OLDPWD/first.replay" --shot "end:$OLDPWD/end.png")
    rm end.png
}

# expect_no_tools SHIPPED USUAL: the text of the tuner and of reloading is only in the usual build.
expect_no_tools() {
    local text
    for text in 'Enter saves' 'to build the new code'; do
        grep -qaF "$text" "$2" || { echo "$2 lacks '$text'" && return 1; }
        if grep -aF -c "$text" "$1"; then return 1; fi
    done
}

test_a_clone_installs_and_packages() {
    "$project/dev" new pogo origin --bare
    git clone --quiet "file://$PWD/origin" clone
    cp clone/tests/replays/first.replay .
    rm -rf origin
    mv clone/assets/sprites linked-sprites
    ln -s ../../linked-sprites clone/assets/sprites
    local archive
    archive=$(clone/dev package)
    cp "$archive" good.tar.gz
    ln -s nowhere clone/assets/dangling
    if clone/dev package; then return 1; fi
    cmp "$archive" good.tar.gz
    tar -xzf "$archive"
    cp pogo-*/bin/pogo shipped
    expect_no_tools shipped clone/build/pogo
    rm clone/assets/{dangling,sprites}
    mv linked-sprites clone/assets/sprites
    expect_to_play "$PWD/clone/build/pogo"
    meson install -C clone/build-package --destdir "$PWD/installed"
    rm -rf clone
    mv installed 'moved here'

    expect_to_play "$PWD/moved here/bin/pogo"
    expect_text 'moved here/share/applications/pogo.desktop' 'Exec=pogo'
    [[ -f 'moved here/share/icons/hicolor/128x128/apps/pogo.png' ]]
    expect_to_play "$PWD"/pogo-*/play
    compgen -G 'pogo-*/lib/first/libchipmunk*' || compgen -G 'pogo-*/share/doc/pogo/LICENSE.chipmunk'
}

run_tests
