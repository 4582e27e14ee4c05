/* The tuning files in assets/. The tests run in the project's top folder. */
#include "game/game.h"
#include "support/rig.h"

TEST(the_tuning_file_is_clean_and_names_every_key) {
    assert_tuning_is_complete(&GAME, "assets/tuning.ini", "assets/shots.ini");
}
