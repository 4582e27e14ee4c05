/* Locking moves: from the start with `player.locked`, and in play with player_lock_move. */
#include "hero.h"

enum { FLOOR = 19 * TILE, WALL_COLUMN = 30 };

/* A way to make a move happen, and the event that shows that it did. */
typedef struct Attempt {
    const char *move, *event;
    unsigned held, tapped;
    bool starts_high_on_a_wall;
} Attempt;

static const Attempt ATTEMPTS[] = {
    {"run", "step", BUTTON_LEFT, 0},
    {"jump", "jumped", 0, BUTTON_JUMP},
    {"air_jump", "air_jumped", 0, BUTTON_JUMP},
    {"dash", "dashed", 0, BUTTON_DASH},
    {"fire", "fired", 0, BUTTON_FIRE},
    {"wall_slide", "slid", BUTTON_RIGHT, 0, true},
    {"wall_jump", "wall_jumped", BUTTON_RIGHT, BUTTON_JUMP, true},
};

static Rig start(bool is_high_on_a_wall, const char *locked) {
    Level *level = sketch_flat(40, 20, '#');
    for (int y = 0; y < 19; y++) sketch_tile(level, WALL_COLUMN, y, '#');
    if (is_high_on_a_wall) sketch_point(level, "player", WALL_COLUMN * TILE - 8, 100);
    else sketch_point(level, "player", 300, FLOOR);
    return hero_start(level, text_format("shot.pea.detect=ray player.weapon=pea %s%s",
                                         *locked ? "player.locked=" : "", locked)
                                 .text);
}

/* A test's own `player.locked` replaces that of hero_start, so the other moves are locked here. */
static bool happens(Rig *rig, const Attempt *attempt) {
    for (int i = 0; player_move_name(i); i++)
        if (!text_lists(TESTED_MOVES, player_move_name(i)))
            player_lock_move(rig->player, player_move_name(i), true);
    for (int tick = 0; tick < 40; tick++) {
        rig_run(rig, 1, attempt->held | (tick % 8 < 4 ? attempt->tapped : 0));
        if (world_event(rig->world, attempt->event)) return true;
    }
    return false;
}

TEST(a_move_named_in_the_tuning_never_happens_until_it_is_unlocked) {
    for (const Attempt *each = ATTEMPTS; each < ATTEMPTS + COUNT_OF(ATTEMPTS); each++) {
        for (int unlocks = 0; unlocks < 2; unlocks++) {
            Rig rig = start(each->starts_high_on_a_wall, each->move);
            if (unlocks) assert_true(player_lock_move(rig.player, each->move, false));
            assert_that(happens(&rig, each) == unlocks, "%s, when %s", each->move,
                        unlocks ? "unlocked" : "locked");
            rig_free(&rig);
        }
    }
}

TEST(a_move_that_is_locked_in_play_never_happens) {
    for (const Attempt *each = ATTEMPTS; each < ATTEMPTS + COUNT_OF(ATTEMPTS); each++) {
        Rig rig = start(each->starts_high_on_a_wall, "");
        assert_true(player_lock_move(rig.player, each->move, true));
        assert_that(!happens(&rig, each), "%s happened", each->move);
        rig_free(&rig);
    }
}

/* A bit for each move that is locked, in the order of the list. */
static int locked_moves(const Rig *rig) {
    int bits = 0;
    for (int i = 0; player_move_name(i); i++)
        bits |= (rig_value(rig, text_format("locked.%s", player_move_name(i)).text) != 0) << i;
    return bits;
}

TEST(each_moves_name_locks_that_move_alone_and_the_lock_outlasts_a_death) {
    for (int i = 0; player_move_name(i); i++) {
        Rig rig = start(false, player_move_name(i));
        player_kill(rig.player, rig.world);
        player_respawn(rig.player, rig.world);
        assert_int_equal(locked_moves(&rig), 1 << i);
        assert_true(player_lock_move(rig.player, player_move_name(i), false));
        assert_int_equal(locked_moves(&rig), 0);
        rig_free(&rig);
    }
}

TEST(a_misspelt_move_is_an_error_in_the_tuning_and_locks_nothing_in_play) {
    assert_setting_refused(&GAME, "player.locked=jump,dahs", "dahs");
    Rig rig = start(false, "run");
    int before = locked_moves(&rig);
    assert_false(player_lock_move(rig.player, "dahs", true));
    assert_true(locked_moves(&rig) == before);
    rig_free(&rig);
}
