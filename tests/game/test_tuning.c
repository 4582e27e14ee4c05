#include "core/os.h"
#include "game/game.h"
#include "support/test.h"

/* The tests run in the project's top folder. */

TEST(the_tuning_file_is_clean_and_names_every_key) {
    Problems problems = {0};
    TuningDraft draft;
    tuning_begin(&draft, &GAME.tuning);
    tuning_read(&draft, "assets/tuning.ini", &problems);
    if (os_is_file("assets/shots.ini")) tuning_read(&draft, "assets/shots.ini", &problems);
    tuning_check(&draft, &problems);
    assert_no_problems(&problems);
    for (FieldWalk walk = field_walk(GAME.tuning.fields); field_next(&walk);)
        assert_that(draft.origins[walk.leaf.index].turn, "assets/tuning.ini lacks %s",
                    walk.leaf.name);
}
