#!/usr/bin/env bash
# The `solve` command.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../../../support/tap.sh"

readonly PLAIN=(--set air_jump.count=0 --set wall.enabled=false)

# The exit is on a ledge of 48 px.
write_ledge() {
    [[ -n ${plain_assets:-} ]] || use_plain_assets
    cat >ledge.tmx <<END
<map orientation="orthogonal" width="12" height="10" tilewidth="16" tileheight="16">
 <objectgroup name="things">
  <object id="1" type="solid" x="0" y="144" width="192" height="16"/>
  <object id="2" type="solid" x="128" y="96" width="64" height="48"/>
  <object id="3" type="player" x="20" y="144"><point/></object>
  <object id="4" type="exit" x="170" y="96"><point/></object>
  ${1:-}
 </objectgroup>
</map>
END
}

test_a_48_px_ledge_is_solved_with_a_50_px_jump_and_the_replay_stands_alone() {
    write_ledge '<object id="5" type="waypoint" x="100" y="140"><point/></object>'
    mkdir routes
    expect_status 0 solve ledge.tmx -o routes/one.replay "${PLAIN[@]}" --set jump.height=50
    expect_text out 'solved ledge.tmx'
    expect_empty err
    expect_status 0 solve ledge.tmx -o routes/two.replay "${PLAIN[@]}" --set jump.height=50
    cmp routes/one.replay routes/two.replay
    expect_status 0 replay routes/one.replay
    expect_text out '1 of 1 expectations held'
    expect_status 0 check ledge.tmx
    expect_empty err
}

test_under_a_36_px_jump_it_is_reported_with_a_picture_and_never_as_impossible() {
    write_ledge
    echo kept >old.replay
    expect_status 1 solve ledge.tmx -o old.replay --map map.png --budget 1000000 "${PLAIN[@]}" --set jump.height=36
    expect_text out 'no route found in ledge.tmx: the search was exhausted at its resolution of 16 px and 6 ticks'
    if grep -i impossible out err; then return 1; fi
    expect_text old.replay kept
    (($(count_pixels map.png '255, 70, 80') > 50)) # the frame round where it came nearest
    expect_status 1 solve ledge.tmx --budget 500 "${PLAIN[@]}" --set jump.height=36
    expect_text out 'ran out of its budget of 500 ticks'
}

test_all_names_what_it_could_not_reach() {
    write_ledge '<object id="7" name="buried" type="coin" x="160" y="130"/><object id="8" type="coin" x="60" y="100"/>'
    expect_status 1 solve ledge.tmx --all --budget 50000 -o route.replay
    expect_text out 'not reached: coin buried (object 7) at 160, 130'
    expect_text out 'collectables not reached: 1;'
    expect_status 0 replay route.replay
    write_ledge '<object id="8" type="coin" x="60" y="100"/>'
    expect_status 0 solve ledge.tmx --all
}

test_a_tall_hero_is_searched_as_finely_as_a_short_one() {
    write_ledge
    edit_file ledge.tmx 's/y="96" width="64" height="48"/y="56" width="64" height="88"/; s/x="170" y="96"/x="170" y="56"/'
    expect_status 0 solve ledge.tmx --budget 50000 --set player.height=30 --set jump.height=56
}

test_a_failure_names_the_waypoint_that_it_never_came_to() {
    write_ledge '<object id="8" type="waypoint" x="170" y="40"/>'
    expect_status 1 solve ledge.tmx --budget 5000 "${PLAIN[@]}" --set jump.height=36
    expect_text out 'first waypoint not passed: at 170, 40'
    edit_file ledge.tmx /exit/d
    expect_status 1 solve ledge.tmx
    expect_text out 'it has no exit'
}

test_progress_is_shown_on_a_terminal() {
    write_ledge
    python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' "$program" solve ledge.tmx >screen </dev/null
    expect_text screen 'states, now at'
}

test_bad_usage_exits_2() {
    write_ledge
    expect_status 2 solve ledge.tmx --budget 1,000
    expect_status 2 solve ledge.tmx --memory 1
    expect_status 2 solve ledge.tmx -o ledge.tmx
    expect_status 2 solve absent.tmx
    expect_status 2 solve ledge.tmx -o same --map same
    cp "$project/assets/font.png" sky.png
    edit_file ledge.tmx 's|</map>|<imagelayer><image source="sky.png"/></imagelayer>&|'
    expect_status 2 solve ledge.tmx --map sky.png
    cmp "$project/assets/font.png" sky.png
}

run_tests
