#!/usr/bin/env bash
# `serve` and `join` from the command line, on 127.0.0.1.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../../support/tap.sh"

# Sets `where`. The server stops by itself after a minute.
start_server() {
    rm -f served # or an earlier server's port could be read from it
    "$program" serve "$@" --bind 127.0.0.1 --port 0 --ticks 3600 >served 2>&1 &
    server=$!
    trap 'kill "$server" 2>/dev/null || true' EXIT
    wait_for served '^serving on port [0-9]+ '
    where=$(sed -n 's/^serving on port \([0-9]*\) .*/127.0.0.1:\1/p' served)
}

test_a_client_plays_a_file_and_the_match_replays_to_the_servers_state() {
    write_level mine.tmx
    start_server mine.tmx --record match.replay
    local -r code=$(sed -n 's/.*with the code //p' served)
    [[ $code =~ ^[2-9A-Z]{4}(-[2-9A-Z]{4}){3}$ ]]
    printf '\xef\xbb\xbfrollick-replay 1\r\n20 RIGHT\r\nexpect player.x > 120' >run.replay
    expect_status 0 join "$where" --code "$code" --level mine.tmx --headless --input run.replay
    expect_text out 'as player 1'
    expect_status 1 join "$where" --code "${code}2" --level mine.tmx --headless
    expect_text err 'the join code is wrong'
    expect_status 1 join "$where" --code "$(tr -d - <<<"$code" | tr '[:upper:]' '[:lower:]')" --headless
    expect_text err "the level 'mine.tmx', which is not among yours"
    expect_status 2 serve mine.tmx --bind 127.0.0.1 --port "${where#*:}" --ticks 1
    expect_text err 'cannot open UDP port'
    kill -TERM "$server"
    wait "$server"
    expect_status 0 replay match.replay
    expect_text out "$(grep -o 'state .*' served)"
}

test_a_server_saves_at_a_save_point_and_goes_on_from_that_slot() {
    write_level mine.tmx
    sed -i "s|</objectgroup>|<object id='77' type='save_point' x='130' y='112' width='16' height='200'/>&|" mine.tmx
    start_server mine.tmx --code a --user-dir user
    printf 'rollick-replay 1\n30 right\n' >run.replay
    expect_status 0 join "$where" --code a --level mine.tmx --headless --input run.replay
    wait_for served '^saved in slot 1'
    kill -TERM "$server"
    wait "$server"
    start_server --slot 1 --code a --user-dir user
    printf 'rollick-replay 1\n1\nexpect player.x > 125\n' >run.replay
    expect_status 0 join "$where" --code a --level mine.tmx --headless --input run.replay
    expect_status 2 serve mine.tmx --slot 1 --bind 127.0.0.1 --port 0 --ticks 1
}

test_a_name_from_the_server_is_only_text() {
    write_level '%n%s.tmx'
    start_server '%n%s.tmx' --code '%s%n'
    expect_status 1 join "$where" --code '%s%n' --headless
    expect_text err "the level '%n%s.tmx'"
}

test_bad_usage_is_refused_before_anything_is_sent() {
    expect_status 2 join 127.0.0.1:9
    expect_status 2 join 127.0.0.1:99999 --code a --headless
    expect_status 2 join 127.0.0.1:9 --code a --input run.replay
    printf 'rollick-replay 1\n10 rihgt\n' >run.replay
    expect_status 2 join 127.0.0.1:9 --code a --headless --input run.replay
    expect_text err "run.replay:2: unknown button 'rihgt'"
    expect_status 2 serve --bind 127.0.0.1 --port 0 --ticks 1 --code ''
    expect_status 2 serve --bind 127.0.0.1 --port 0 --ticks 1 --code '- -'
    expect_status 2 serve missing.tmx --bind 127.0.0.1 --port 0 --ticks 1
}

run_tests
