/* The kinds of route that the solver must find in the sample game. */
#include "game/measure/measure.h"
#include "solver/solver.h"
#include "support/rig.h"

#define PLAIN "air_jump.count=0 wall.enabled=false "

static Solution search(Rig *rig, int64_t budget, bool seeks_collectables) {
    return solver_finish_level((SolverRequest){rig->world, .seeks_collectables = seeks_collectables,
                                               .budget = budget, .megabytes = 256});
}

static void play(Rig *rig, const Solution *solution) {
    for (int tick = 0; tick < solution->route.count; tick++)
        rig_run(rig, 1, solution->route.items[tick].buttons);
}

/* Asserts that a route is found, and that playing it completes the level. Returns the ticks that
 * the search took. */
static int64_t assert_solved(Level *level, const char *settings, int64_t budget) {
    Rig rig = rig_start(&GAME, level, settings);
    Solution solution = search(&rig, budget, false);
    assert_that(solution.is_solved, "no route with '%s'", settings);
    play(&rig, &solution);
    assert_true(rig.world->state.complete);
    solution_free(&solution);
    rig_free(&rig);
    return solution.ticks;
}

static void assert_unsolved(Level *level, const char *settings, int64_t budget) {
    Rig rig = rig_start(&GAME, level, settings);
    Solution solution = search(&rig, budget, false);
    assert_that(!solution.is_solved, "a route with '%s'", settings);
    solution_free(&solution);
    rig_free(&rig);
}

static Level *with(Level *level, const char *class, int column, int row) {
    sketch_point(level, class, (column + 0.5) * TILE, (row + 1) * TILE);
    return level;
}

static Level *ledge(void) {
    return with(SKETCH("", "", "", "        ####", "        ####", " P      ####", "############"),
                "exit", 10, 2);
}

TEST(a_48_px_ledge_is_solved_with_a_50_px_jump_at_any_rate_or_pace) {
    assert_solved(ledge(), PLAIN "jump.height=50", 50000);
    assert_solved(ledge(), PLAIN "jump.height=50 world.tick_rate=30", 50000);
    assert_solved(ledge(), PLAIN "jump.height=50 world.tick_rate=240", 100000);
    assert_solved(ledge(), PLAIN "jump.height=50 run.speed=15 dash.distance=1", 100000);
}

TEST(with_a_36_px_jump_the_search_is_exhausted_and_comes_nearest_under_the_edge) {
    Rig rig = rig_start(&GAME, ledge(), PLAIN "jump.height=36");
    Solution solution = search(&rig, 1000000, false);
    assert_true(!solution.is_solved && solution.end == SOLVER_EXHAUSTED);
    play(&rig, &solution);
    assert_near(rig.body->position.x, 8 * TILE - 6, 8);
    assert_near(rig.body->position.y, 6 * TILE - 36, 8);
    solution_free(&solution);
    rig_free(&rig);
}

TEST(it_goes_away_from_the_exit_up_and_back_even_where_the_distance_field_misleads) {
    Level *level =
        SKETCH("", "", "###    ###    ###    ###    ###    ", "", "",
               "                                ###", "", "", "                           ###", "",
               " P", "###################################");
    assert_solved(with(level, "exit", 1, 1), PLAIN, 500000);
}

TEST(it_drops_through_planks_and_climbs_a_shaft) {
    assert_solved(
        with(SKETCH("", " P", "##########--#", "", "", "", "#############"), "exit", 1, 5), "",
        100000);
    Level *shaft = sketch_flat(8, 24, '#');
    for (int row = 3; row < 23; row++) sketch_tile(shaft, 4, row, '#');
    sketch_box(shaft, "solid", 0, 0, 1, 23 * TILE); /* the map's own side cannot be climbed */
    assert_solved(with(with(shaft, "player", 1, 22), "exit", 6, 22), "air_jump.count=0", 200000);
}

/* Each arrangement of the lifts makes new states on the plank, which a drop must not wait for. */
TEST(it_soon_drops_through_planks_though_things_move_nearby) {
    Level *level = SKETCH("", "", "", "", " P", "########----########", "########    ########",
                          "########    ########", "########----########", "########    ########",
                          "########    ########", "########----########", "########    ########",
                          "########    ########", "####################");
    sketch_lift(level, 40, 16, vec(0, 20), 17, false);
    sketch_lift(level, 230, 16, vec(60, 0), 31, false);
    sketch_lift(level, 100, 8, vec(90, 0), 43, false);
    assert_solved(with(level, "exit", 9, 13), "", 30000);
}

TEST(it_waits_for_a_lift_that_is_far_away_and_rides_it) {
    Level *level = SKETCH("", "", "", " P", "######                                ######", "");
    sketch_lift(level, 560, 64, vec(-464, 0), 45, false);
    assert_solved(with(level, "exit", 42, 3), "", 300000);
}

TEST(it_goes_back_for_a_spring) {
    Level *level = SKETCH("", "", "      ########################", "", "", "", "",
                          "                           P", "##############################");
    assert_solved(with(with(level, "spring", 3, 7), "exit", 28, 1), PLAIN, 300000);
}

TEST(it_pushes_a_crate_to_stand_on) {
    Level *level = SKETCH("", "", "", "              ###", "              ###", "              ###",
                          " P   c        ###", "#################");
    assert_solved(with(level, "exit", 15, 2), PLAIN, 500000);
}

static Level *corridor(void) {
    return with(SKETCH("##############################", "P", "##############################"),
                "exit", 28, 1);
}

TEST(it_shoots_its_way_past_enemies_that_it_cannot_dodge) {
    Rig rig = rig_start(
        &GAME, with(with(corridor(), "walker", 10, 1), "charger", 20, 1),
        "player.health=1 player.safe_in_dash=false shot.pea.detect=ray player.weapon=pea");
    Solution solution = search(&rig, 300000, false);
    play(&rig, &solution);
    assert_true(rig.world->state.complete && rig_value(&rig, "deaths") == 0 &&
                rig.player->shots_fired >= 2);
    solution_free(&solution);
    rig_free(&rig);
}

static Level *hall_with_door(void) {
    Level *level = sketch_flat(100, 6, '#');
    sketch_box(level, "door", 90 * TILE, -9999, TILE, 9999 + 5 * TILE);
    return level;
}

TEST(it_fetches_a_key_from_far_behind_before_a_door) {
    assert_solved(with(with(with(hall_with_door(), "key", 2, 2), "player", 85, 4), "exit", 95, 4),
                  PLAIN, 200000);
}

TEST(it_hunts_down_the_enemy_that_a_door_waits_for) {
    Level *level = hall_with_door();
    sketch_set(level, "opener", "2");
    assert_solved(with(with(with(level, "walker", 5, 4), "player", 85, 4), "exit", 95, 4), PLAIN,
                  300000);
}

TEST(it_wins_a_long_fight_without_a_death) {
    Level *level = sketch_flat(30, 12, '#');
    sketch_box(level, "door", 25 * TILE, -9999, TILE, 9999 + 11 * TILE);
    sketch_set(level, "opener", "2");
    sketch_set(with(level, "boss", 15, 10), "max_health", "150");
    Rig rig = rig_start(&GAME, with(with(level, "player", 2, 10), "exit", 28, 10),
                        PLAIN "shot.pea.detect=ray player.weapon=pea shot.spark.detect=ray");
    Solution solution = search(&rig, 400000, false);
    play(&rig, &solution);
    assert_true(rig.world->state.complete);
    assert_int_equal(rig_value(&rig, "deaths"), 0);
    solution_free(&solution);
    rig_free(&rig);
}

static Level *long_way_round(bool has_hints) {
    Level *level = sketch_flat(120, 10, '#');
    for (int column = 0; column < 112; column++)
        sketch_tile(level, column, 3, column / 2 == 3 ? '.' : '#');
    for (int column = 113; column < 116; column++) sketch_tile(level, column, 6, '#');
    for (int order = 2; order >= 1 && has_hints; order--) {
        with(level, "waypoint", order == 1 ? 114 : 108, order == 1 ? 5 : 2);
        sketch_set(level, "order", text_format("%d", order).text);
    }
    return with(with(level, "player", 2, 8), "exit", 2, 2);
}

TEST(waypoints_speed_it_up_and_one_that_cannot_be_reached_does_not_stop_it) {
    int64_t unaided = assert_solved(long_way_round(false), PLAIN, 2000000);
    assert_true(2 * assert_solved(long_way_round(true), PLAIN, 2000000) < unaided);
    assert_solved(with(ledge(), "waypoint", 2, -20), PLAIN, 200000);
}

TEST(it_lists_just_the_collectables_that_it_could_not_reach) {
    Level *level =
        SKETCH("", "", "", "", "      ###", "      # #", " P    ###     ", "##############");
    with(with(with(with(level, "coin", 7, 5), "coin", 7, 0), "heart", 0, 4), "exit", 12, 6);
    Rig rig = rig_start(&GAME, level, PLAIN);
    Solution solution = search(&rig, 200000, true);
    assert_true(solution.is_solved && solution.end != SOLVER_DONE && solution.missed.count == 1);
    assert_ptr_equal(&rig.world->entities[solution.missed.items[0]], rig_entity(&rig, "coin", 0));
    solution_free(&solution);
    rig_free(&rig);
}

static Level *gap_of(double width) {
    Level *level = with(sketch_flat(40, 8, ' '), "player", 2, 5);
    sketch_box(level, "solid", 0, 6 * TILE, 8 * TILE, TILE);
    sketch_box(level, "solid", 8 * TILE + width, 6 * TILE, 8 * TILE, TILE);
    sketch_point(level, "exit", 12 * TILE + width, 6 * TILE);
    return level;
}

TEST(the_solver_and_the_table_of_reach_agree_on_the_widest_gap) {
    Arena arena = {0};
    Tuning tuning = rig_tuning(&GAME, PLAIN);
    Reaches reaches = measure_reach(&tuning, &arena);
    double widest = reaches.items[reaches.count - 1].gap;
    assert_solved(gap_of(widest - 8), PLAIN, 1000000);
    assert_unsolved(gap_of(widest + 2), PLAIN, test_is_long() ? 3000000 : 300000);
    arena_free(&arena);
}

TEST(it_fetches_the_dash_and_then_crosses_the_gap) {
    for (int start = 2; start < 35; start += 16) {
        Level *level = SKETCH("", "", "", "", "", "",
                              "########################################        ############");
        with(with(with(level, "ability", start == 2 ? 12 : 1, 5), "player", start, 5), "exit", 58,
             5);
        assert_solved(level, "player.locked=dash,air_jump,wall_jump", 100000);
    }
}

static Level *three_lifts(bool middle_rises, const double speeds[3]) {
    Level *level = sketch_flat(75, 20, '^');
    sketch_box(level, "solid", 0, 256, 96, 16);
    sketch_lift(level, 104, 256, vec(260, 0), speeds[0], false);
    sketch_lift(level, 468, 256, middle_rises ? vec(0, -96) : vec(200, 0), speeds[1], false);
    Vec2 last = middle_rises ? vec(560, 160) : vec(760, 256);
    sketch_lift(level, last.x, last.y, vec(260, 0), speeds[2], false);
    sketch_box(level, "solid", last.x + 340, last.y, 96, 16);
    sketch_point(level, "exit", last.x + 400, last.y);
    return with(level, "player", 2, 15);
}

TEST(it_changes_between_three_lifts_in_a_row) {
    const char *const settings = "player.locked=dash,air_jump,wall_jump";
    for (int middle = 0; middle < 2; middle++)
        assert_solved(three_lifts(middle, (double[]){50, 60, 40}), settings, 250000);
    Random random = random_stream(1, 0);
    for (int i = 0; i < (test_is_long() ? 72 : 0); i++) {
        double speeds[3];
        for (int k = 0; k < 3; k++) speeds[k] = 30 + random_below(&random, 50);
        assert_solved(three_lifts(i % 2, speeds), settings, 250000);
    }
}

/* Only a ball that has rolled all the way down the hill is fast enough for the gap. */
static Level *hill_and_gap(void) {
    Level *level = sketch_flat(90, 30, '^');
    sketch_box(level, "solid", 0, 120, 80, 16);
    SKETCH_LINE(level, "solid", SHAPE_POLYGON, {80, 120}, {560, 360}, {80, 360});
    sketch_box(level, "solid", 500, 360, 140, 16);
    sketch_box(level, "solid", 900, 360, 480, 16);
    sketch_point(level, "player", 30, 120);
    sketch_point(level, "exit", 1300, 360);
    return level;
}

TEST(it_keeps_rolling_down_a_hill_to_leap_a_gap) {
    assert_solved(hill_and_gap(), PLAIN "roll.enabled=true", 100000);
    assert_unsolved(hill_and_gap(), PLAIN, 100000);
}

/* A floor at y = 304, and the exit at x = 900 with its feet at `exit_y`. */
static Level *for_the_kit(double exit_y) {
    Level *level = sketch_flat(60, 20, '#');
    sketch_point(level, "player", 40, 304);
    sketch_point(level, "exit", 900, exit_y);
    return level;
}

static void assert_needs(Level *(*make)(void), const char *settings, const char *part) {
    assert_solved(make(), settings, 250000);
    assert_unsolved(make(), text_format("%s world.without=%s", settings, part).text, 60000);
}

static Level *with_ladder(void) {
    Level *level = for_the_kit(64);
    sketch_box(level, "solid", 600, 64, 360, 240);
    sketch_box(level, "ladder", 520, 48, 16, 256);
    return level;
}

static Level *with_flooded_tunnel(void) {
    Level *level = for_the_kit(150);
    sketch_box(level, "water", 200, 160, 600, 144);
    sketch_box(level, "solid", 400, -500, 200, 780);
    sketch_box(level, "solid", 800, 150, 160, 154);
    return level;
}

static Level *with_low_tunnel(void) {
    Level *level = for_the_kit(304);
    sketch_box(level, "solid", 400, -500, 100, 790);
    return level;
}

static Level *with_cracked_floor(void) {
    Level *level = sketch_flat(60, 20, '#');
    sketch_point(level, "player", 40, 200);
    sketch_point(level, "exit", 900, 304);
    sketch_box(level, "solid", 0, 200, 400, 16);
    sketch_box(level, "solid", 432, 200, 528, 16);
    sketch_box(level, "breakable", 400, 200, 32, 16);
    sketch_set(level, "broken_by", "impact");
    return level;
}

static Level *with_wide_pit(void) {
    Level *level = for_the_kit(304);
    sketch_box(level, "solid", 0, 100, 200, 204);
    sketch_box(level, "hazard", 200, 300, 520, 4);
    level->layers.items[level->layers.count - 1]->objects.items[0].position.y = 100;
    return level;
}

static Level *with_door_to(const char *class) {
    Level *level = for_the_kit(304);
    sketch_point(level, "npc", 100, 304);
    sketch_set(level, "text", "One.\n\nTwo.\n\nThree.");
    sketch_point(level, "crate", 250, 304);
    int id = sketch_point(level, class, 330, 304)->id;
    sketch_box(level, "door", 600, -500, 16, 804);
    sketch_set(level, "opener", text_from_number(id).text);
    return level;
}

static Level *with_switch(void) { return with_door_to("switch"); }
static Level *with_plate(void) { return with_door_to("plate"); }

TEST(it_uses_each_part_of_the_kit_with_no_hint) {
    assert_needs(with_ladder, PLAIN, "climb");
    assert_needs(with_flooded_tunnel, PLAIN, "swim");
    assert_needs(with_low_tunnel, PLAIN "player.height=24 crouch.enabled=true crouch.height=12",
                 "crouch");
    assert_needs(with_cracked_floor, "ground_pound.enabled=true", "ground_pound");
    assert_needs(with_wide_pit, PLAIN "glide.enabled=true", "glide");
    assert_needs(with_switch, PLAIN "shot.cut.detect=swing melee.attack=cut", "melee");
    assert_needs(with_plate, PLAIN, "crate");
}

TEST(it_waits_for_a_timer) {
    for (int has_input = 0; has_input < 2; has_input++) {
        Level *level = for_the_kit(304);
        int trigger = sketch_point(level, "trigger", 100, 304)->id;
        int timer = sketch_point(level, "timer", 0, 304)->id;
        sketch_set(level, "input", text_from_number(has_input * trigger).text);
        sketch_set(level, "delay", "8");
        sketch_box(level, "door", 200, -500, 16, 804);
        sketch_set(level, "opener", text_from_number(timer).text);
        assert_solved(level, PLAIN, 250000);
    }
}

TEST(a_player_who_begins_stunned_against_a_wall_is_waited_for) {
    for (int ticks = 1; ticks <= 12; ticks++) {
        Rig rig = rig_start(&GAME, with(SKETCH("#", "#P       ", "#########"), "exit", 7, 1), "");
        rig_run(&rig, 30, BUTTON_LEFT);
        hit_apply(rig.world, &(Hit){.target = rig.player->handle,
                                    .direction = {-1, 0},
                                    .damage = 1,
                                    .knockback = 1});
        rig_run(&rig, ticks, 0);
        Solution solution = search(&rig, 50000, false);
        assert_that(solution.is_solved, "no route %d ticks after the hit", ticks);
        solution_free(&solution);
        rig_free(&rig);
    }
}
