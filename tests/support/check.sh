# shellcheck shell=bash
# For tests of `check`. Source it after tap.sh.

# A copy of the assets in `game`, with one small level.
copy_assets() {
    mkdir -p game/levels
    cp -R "${program_assets:?}"/{sprites,sounds,font.png,icon.png,*.ini} game
    [[ ! -d $program_assets/music ]] || cp -R "$program_assets/music" game
    write_level "game/levels/$(first_level)"
    expect_status 0 check game
    expect_empty err
}

# level_of OBJECTS: a floor from x = 0 to 200 with a start and an exit on it, and then a pit.
level_of() {
    cat >level.tmx <<END
<map width="40" height="20" tilewidth="16" tileheight="16">
 <objectgroup>
  <object id="1" type="solid" x="0" y="144" width="200" height="16"/>
  <object id="2" type="player" x="20" y="144"/><object id="3" type="exit" x="60" y="144"/>
  $1
 </objectgroup>
</map>
END
}

# expect_deadly OBJECTS CAUSE: with a start, and then a checkpoint, at 400, 144.
expect_deadly() {
    local class
    for class in player checkpoint; do
        level_of "<object id='9' type='$class' x='400' y='144'/>$1"
        expect_status 1 check level.tmx "${@:3}"
        expect_text err "object 9: this ${class/player/start} kills: a player who appears here $2"
    done
}

# A floor under the place where expect_deadly puts the player.
# shellcheck disable=SC2034 # the tests use it
LEDGE='<object type="solid" x="300" y="144" width="200" height="16"/>'
