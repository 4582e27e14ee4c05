/* Hints, which are shown only to a player who is held up. */
#include "kit.h"

static Level *with_hint(void) {
    Level *level = kit_level(100);
    sketch_box(level, "hint", 200, GROUND - 64, 100, 64);
    sketch_set(level, "text", "Roll.");
    return level;
}

static bool is_shown(const Rig *rig) {
    static DrawList list;
    draw_list_fill(&list, rig->world, (Box){vec(0, 0), vec(600, GROUND)}, 1);
    for (int i = 0; i < list.count; i++)
        if (list.items[i].kind == DRAW_TEXT && text_is(list.items[i].text, "Roll.")) return true;
    return false;
}

TEST(a_player_who_runs_through_never_sees_it) {
    Rig rig = kit_start(with_hint(), 60, "");
    while (rig.body->position.x < 400) {
        rig_run(&rig, 1, BUTTON_RIGHT);
        assert_false(is_shown(&rig));
    }
    rig_free(&rig);
}

TEST(it_stays_for_as_long_as_the_player_does) {
    Rig rig = kit_start(with_hint(), 60, "");
    hold(&rig, 1.2, BUTTON_RIGHT);
    hold(&rig, 2, 0);
    assert_false(is_shown(&rig));
    hold(&rig, 1, 0);
    assert_true(is_shown(&rig));
    hold(&rig, 60, 0);
    assert_true(is_shown(&rig));
    hold(&rig, 1, BUTTON_RIGHT);
    assert_false(is_shown(&rig));
    rig_free(&rig);
}

TEST(it_goes_once_its_obstacle_has) {
    Level *level = kit_level(100);
    int walker = sketch_point(level, "walker", 900, GROUND)->id;
    sketch_box(level, "hint", 50, GROUND - 64, 100, 64);
    sketch_set(level, "text", "Roll.");
    wire(level, "until", walker);
    Rig rig = kit_start(level, 60, "");
    hold(&rig, 3, 0);
    assert_true(is_shown(&rig));
    entity_remove(rig_entity(&rig, "walker", 0));
    hold(&rig, 0.1, 0);
    assert_false(is_shown(&rig));
    rig_free(&rig);
}
