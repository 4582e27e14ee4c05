/* The solver on the toy game, whose buttons and moves it has never been told of. */
#include "solver/solver.h"
#include "support/rig.h"
#include "support/toy_game.h"

static bool is_there(const void *area, const World *world) {
    return box_holds(*(const Box *)area, world->entities[0].body.position);
}

static Solution solve(Rig *rig, const Box *area, int64_t budget, int megabytes) {
    return solver_run((SolverRequest){rig->world, is_there, area, area, 1, .budget = budget,
                                      .megabytes = megabytes});
}

static void assert_leads_there(Rig *rig, const Solution *solution, const Box *area) {
    assert_true(solution->is_solved && solution->end == SOLVER_DONE);
    for (int tick = 0; tick < solution->route.count; tick++) {
        assert_false(is_there(area, rig->world));
        rig_run(rig, 1, solution->route.items[tick].buttons);
    }
    assert_true(is_there(area, rig->world));
}

/* The toy's jump is 47 px high. */
static Level *cliff(void) {
    return SKETCH("                    ", "               #####", "               #####",
                  "               #####", "P              #####", "####################");
}

static const Box ON_THE_CLIFF = {{260, 0}, {320, 16}};

TEST(it_goes_from_any_state_to_any_goal_and_leaves_the_world_as_it_was) {
    Rig rig = rig_start(&TOY_GAME,
                        SKETCH("           ", "   #       ", "P  #   ^   ", "###########"), "");
    rig.body->position = vec(160, 48);
    rig_run(&rig, 7, TOY_JUMP);
    uint64_t before = world_hash_all(rig.world);
    const Box home = {{0, 40}, {16, 48}};
    Solution solution = solve(&rig, &home, 100000, 64);
    assert_true(world_hash_all(rig.world) == before);
    assert_leads_there(&rig, &solution, &home);
    solution_free(&solution);
    rig_free(&rig);
}

TEST(a_start_that_is_the_goal_needs_no_tick) {
    Rig rig = rig_start(&TOY_GAME, cliff(), "");
    Solution solution = solve(&rig, &(Box){{0, 0}, {99, 99}}, 1000, 64);
    assert_true(solution.is_solved && solution.route.count == 0 && solution.ticks == 0);
    solution_free(&solution);
    rig_free(&rig);
}

TEST(it_finds_a_use_for_moves_that_the_sample_does_not_have) {
    Rig rig = rig_start(&TOY_GAME, cliff(), "");
    Solution solution = solve(&rig, &ON_THE_CLIFF, 500000, 256);
    assert_leads_there(&rig, &solution, &ON_THE_CLIFF);
    unsigned used = 0;
    for (int tick = 0; tick < solution.route.count; tick++)
        used |= solution.route.items[tick].buttons;
    assert_true(used & (TOY_ROPE | TOY_DROP));
    solution_free(&solution);
    rig_free(&rig);
}

static void assert_crosses_a_wall(const char *settings, bool has_bad_waypoint) {
    Level *level = SKETCH("          ", "    #     ", "P   #     ", "##########");
    if (has_bad_waypoint) sketch_point(level, "waypoint", 40, 500);
    Rig rig = rig_start(&TOY_GAME, level, settings);
    const Box beyond = {{128, 40}, {160, 48}};
    Solution solution = solve(&rig, &beyond, 200000, 64);
    assert_leads_there(&rig, &solution, &beyond);
    solution_free(&solution);
    rig_free(&rig);
}

TEST(it_finds_a_route_at_any_tick_rate) {
    assert_crosses_a_wall("world.tick_rate=30", false);
    assert_crosses_a_wall("world.tick_rate=240", false);
}

TEST(a_waypoint_that_cannot_be_reached_does_not_stop_it) { assert_crosses_a_wall("", true); }

static const Box NOWHERE = {{0, 500}, {1, 501}};

TEST(it_keeps_to_its_budget_and_gives_its_best_try) {
    Rig rig = rig_start(&TOY_GAME, cliff(), "");
    Solution solution = solve(&rig, &NOWHERE, 3000, 64);
    assert_true(!solution.is_solved && solution.end == SOLVER_OUT_OF_TICKS &&
                solution.reached.count > 0);
    assert_in_range(solution.ticks, 3000, 3100);
    solution_free(&solution);
    rig_free(&rig);
}

TEST(short_of_memory_it_drops_snapshots_and_finds_the_same_route) {
    Level *level = SKETCH("          ", "    #     ", "P   #     ", "##########");
    for (int i = 0; i < 100; i++)
        sketch_point(level, "drone", 50, -999); /* to make snapshots large */
    Rig rig = rig_start(&TOY_GAME, level, "");
    const Box far = {{150, 47}, {152, 48}};
    Solution roomy = solve(&rig, &far, 500000, 1024), again = solve(&rig, &far, 500000, 1024),
             tight = solve(&rig, &far, 500000, 2);
    assert_true(again.ticks == roomy.ticks && again.states == roomy.states);
    assert_true(tight.ticks > roomy.ticks && tight.route.count == roomy.route.count);
    assert_memory_equal(tight.route.items, roomy.route.items,
                        (size_t)roomy.route.count * sizeof(Input));
    solution_free(&roomy);
    solution_free(&again);
    solution_free(&tight);
    rig_free(&rig);
}

TEST(when_even_the_states_do_not_fit_it_says_so) {
    Rig rig = rig_start(&TOY_GAME, cliff(), "");
    Solution solution = solve(&rig, &NOWHERE, 5000000, 1);
    assert_int_equal(solution.end, SOLVER_OUT_OF_MEMORY);
    solution_free(&solution);
    rig_free(&rig);
}
