#!/usr/bin/env bash
# The audit's difficulty rises as a jump gets harder. The hero has only the jump, which reaches 100 px.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../../support/tap.sh"

# difficulty GAP LEDGE OPTION...: of one gap, or of two with a ledge of that width between them.
difficulty() {
    local -r -i far=$((200 + $1 + ($2 ? $1 + $2 : 0)))
    local ledge=
    (($2 == 0)) || ledge="<object type='solid' x='$((200 + $1))' y='200' width='$2' height='16'/>"
    cat >gap.tmx <<END
<map width="$(((far + 200) / 16))" height="20" tilewidth="16" tileheight="16"><objectgroup>
 <object id="1" type="player" x="40" y="200"/><object id="2" type="exit" x="$((far + 160))" y="200"/>
 <object type="solid" x="0" y="200" width="200" height="120"/>$ledge
 <object type="solid" x="$far" y="200" width="200" height="120"/>
</objectgroup></map>
END
    expect_status 0 audit gap.tmx --json --skip needs --budget 5000000 \
        --set air_jump.count=0 --set wall.enabled=false --set player.locked=dash "${@:3}"
    sed -n 's/^  "difficulty": \(.*\),$/\1/p' out
}

# Each number is at least half as large again as the one before.
expect_rising() {
    echo "$*"
    awk 'BEGIN { for (i = 2; i < ARGC; i++) if (!(ARGV[i] + 0 > 1.5 * ARGV[i - 1])) exit 1 }' "$@"
}

test_a_wider_gap_is_harder() {
    use_plain_assets
    expect_rising "$(difficulty 50 0)" "$(difficulty 80 0)" "$(difficulty 95 0)"
}

test_a_narrower_ledge_is_harder() {
    use_plain_assets
    expect_rising "$(difficulty 56 48)" "$(difficulty 56 24)" "$(difficulty 56 8)"
}

test_less_coyote_time_is_harder() {
    use_plain_assets
    expect_rising "$(difficulty 75 0 --set jump.coyote_time=0.1)" "$(difficulty 75 0 --set jump.coyote_time=0)"
}

run_tests
