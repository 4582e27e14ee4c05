#include "hero.h"

static Level *obstacle_course(bool has_crates) {
    Level *level = SKETCH(
        "########################################", "#      ##            #       \\         #",
        "#   c       ---      #  cc          ^  #", "#  ###   /\\      #      ###   ab#yz ## #",
        "#       /##\\     #  --        ##       #", "#   --        c  #           c     --  #",
        "# P    #     ccc    /#\\  =  ccc        #", "####ab###yz#######  ####^##########\\ /##",
        "##################  ####################");
    Objects *objects = &level->layers.items[1]->objects;
    for (int i = 0; i < objects->count && !has_crates; i++)
        if (text_is(objects->items[i].class, "crate")) objects->items[i].class = "";
    SKETCH_LINE(level, "solid", SHAPE_POLYLINE, {380, 20}, {390, 60}, {420, 25}, {450, 40});
    SKETCH_LINE(level, "solid", SHAPE_POLYGON, {60, 112}, {70, 80}, {75, 100}, {90, 95}, {85, 112});
    sketch_box(level, "solid", 500, 75, 37, 21)->shape = SHAPE_ELLIPSE;
    sketch_box(level, "solid", 200, 20, 40, 5)->degrees = 33;
    sketch_lift(level, 280, 130, vec(0, -110), 60, false);
    sketch_lift(level, 20, 70, vec(500, 10), 90, true);
    sketch_lift(level, 330, 100, vec(200, -60), 140, false);
    sketch_point(level, "spring", 250, 112);
    sketch_point(level, "checkpoint", 540, 112);
    return level;
}

static Level *battlefield(void) {
    static const char *const CLASSES[] = {"weapon", "seesaw", "walker", "key",   "swing", "charger",
                                          "coin",   "turret", "heart",  "flyer", "door",  "boss"};
    Level *level = SKETCH(
        "                                        ", "                                        ",
        "                                        ", "                                        ",
        "                          c             ", "       ---                c             ",
        "                P        cc   /\\        ", "##########      ########################",
        "##########^^^^^^########################");
    for (int i = 0; i < COUNT_OF(CLASSES); i++)
        sketch_point(level, CLASSES[i], 264 + (i % 2 ? -22 : 30) * i, i ? 92 : 112);
    sketch_box(level, "bridge", 160, 112, 96, 8);
    sketch_lift(level, 330, 60, vec(200, -30), 140, false);
    return level;
}

/* Judged without the sweep's own maths: no corner, middle of a side or centre is inside a solid,
 * and no solid's corner is inside the player. */
static bool is_inside(const Solid *solid, Box box) {
    Vec2 points[MAX_CONVEX_POINTS], size = box_size(box);
    int count = solid_points(solid, points);
    for (int i = 0; i < count; i++)
        if (box_holds(box, points[i])) return true;
    for (int probe = 0; probe < 9 && count > 2; probe++) {
        int column = probe % 3, row = probe / 3, sides = 0;
        Vec2 point = vec(box.min.x + size.x * column / 2, box.min.y + size.y * row / 2);
        for (int i = 0; i < count; i++)
            sides += vec_cross(vec_sub(points[(i + 1) % count], points[i]),
                               vec_sub(point, points[i])) > 0;
        if (sides == count) return true;
    }
    return false;
}

static void assert_clear_of_walls(const Rig *rig, int run, int tick) {
    const Geometry *geometry = &rig->world->physics.scene.geometry;
    Box box = box_grow(body_box(rig->body), -0.01);
    for (int i = 0; i < geometry->solids.count; i++) {
        const Solid *solid = &geometry->solids.items[i];
        assert_that(solid->kind != SOLID_BLOCK || !box_meets(solid->bounds, box) ||
                        !is_inside(solid, box),
                    "run %d, tick %d: in a wall at %.4f, %.4f", run, tick, rig->body->position.x,
                    rig->body->position.y);
    }
    for (int i = 0; i < 3 && rig->player->health; i += 2)
        assert_that(!box_meets(body_box(&rig_entity(rig, "platform", i)->body), box),
                    "run %d, tick %d: in a lift", run, tick);
    assert_that(!rig->player->health || box_meets(level_bounds(rig->level), body_box(rig->body)),
                "run %d escaped", run);
}

static const char *const TUNINGS[] = {
    "", "world.tick_rate=30 dash.directions=8 run.speed=400 dash.distance=300 dash.air_count=5",
    "world.tick_rate=144 player.width=15.9 player.height=24 air_jump.count=3",
    ("player.width=5 player.height=7 dash.air_gravity=false run.ease=elastic_out "
     "jump.max_fall_speed=5000")};

#define KINDS                                                                                      \
    "player.health=2 player.weapon=spit shot.spit.detect=ray shot.spit.check_every=3 "             \
    "shot.scatter.detect=body "                                                                    \
    "shot.scatter.splash=40 shot.boss_fan.detect=box shot.boss_fan.turn_rate=90"

static Rig start(Level *level, int run) {
    return hero_start(level, text_format(KINDS " %s", TUNINGS[run % COUNT_OF(TUNINGS)]).text);
}

static void wander(Rig *rig, Random *random, Input *input) {
    *input = rig_random_input(random, *input, (BUTTON_STRAFE << 1) - 1);
    rig_tick(rig, (Input[MAX_PLAYERS]){*input});
}

TEST(a_million_ticks_of_random_input_never_leave_the_player_inside_a_wall) {
    for (int run = 0; run < 100; run++) {
        bool has_crates =
            test_is_long() || run < COUNT_OF(TUNINGS); /* they take most of the time */
        Rig rig = start(obstacle_course(has_crates), run);
        Random random = random_stream(5, (uint64_t)run);
        Input input = {0};
        for (int tick = 0; tick < 10000; tick++) {
            wander(&rig, &random, &input);
            assert_clear_of_walls(&rig, run, tick);
        }
        rig_free(&rig);
    }
}

TEST(the_sample_game_restores_exactly_with_every_kind_of_entity) {
    int deaths = 0;
    for (int run = 0; run < (test_is_long() ? 24 : 12); run++) {
        Rig rig = start(battlefield(), run);
        Rig other = start(battlefield(), run);
        Random random = random_stream(6, (uint64_t)run);
        Input input = {0};
        for (int tick = 0; tick < 100 * run; tick++) wander(&rig, &random, &input);
        Snapshot snapshot = {0};
        snapshot_save(&snapshot, rig.world);
        snapshot_restore(&snapshot, other.world);
        deaths -= (int)rig_value(&rig, "deaths");
        for (int tick = 0; tick < 600; tick++) {
            wander(&rig, &random, &input);
            rig_tick(&other, (Input[MAX_PLAYERS]){input});
            assert_that(world_hash_all(rig.world) == world_hash_all(other.world), "run %d, tick %d",
                        run, tick);
        }
        deaths += (int)rig_value(&rig, "deaths");
        snapshot_free(&snapshot);
        rig_free(&rig);
        rig_free(&other);
    }
    assert_that(deaths >= 5, "only %d deaths", deaths);
}
