#!/usr/bin/env bash
# A new game packages for Windows or the web, which is the second argument, with no edit.
# shellcheck source=tests/template/support.sh
source "$(dirname "$0")/support.sh"

readonly target=$2 title='Pogo & "Zoë" </title>'

test_the_metroidvania_packages_and_plays_and_an_asset_that_would_not_is_refused() {
    "$project/dev" new "$title" game --starter metroidvania
    local archive
    archive=$(game/dev package --target "$target")
    python3 -m zipfile -e "$archive" unpacked
    if [[ $target == web ]]; then
        expect_text unpacked/index.html '<title>Pogo &amp; &quot;Zoë&quot; &lt;/title&gt;</title>'
        node "$project/tests/ports/web/run_in_node.mjs" game/build-web/*.wasm --assets game/assets replay game/tests/replays >out
    else
        python3 -c 'import sys; sys.exit(sys.argv[1].encode("utf-16-le") not in open(sys.argv[2], "rb").read())' "$title" unpacked/*/*.exe
        wine unpacked/*/*.exe replay game/tests/replays >out
    fi
    expect_text out ' passed, 0 failed'

    cp "$archive" good.zip
    touch game/assets/sprites/{a.webp,aux.png,Twin.png,twin.png}
    echo ID3 >game/assets/sounds/song.wav
    if game/dev package --target "$target" 2>err; then return 1; fi
    expect_text err 'assets/sprites/a.webp: this build cannot read'
    expect_text err 'assets/sounds/song.wav: this build reads only'
    [[ $target == web ]] || expect_text err 'assets/sprites/aux.png: Windows does not allow'
    [[ $target == web ]] || expect_text err 'the same file as assets/sprites/Twin.png'
    cmp "$archive" good.zip
}

run_tests
