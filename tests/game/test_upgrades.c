/* Upgrades: their file, their stands, and what they do to a world's tuning. */
#include "content/tuning/upgrades.h"
#include "hero.h"
#include "replay/checks/level_digest.h"
#include "sim/journey/remember.h"

enum { GROUND = 9 * TILE };

static const char FILE_TEXT[] = "[upgrade.legs]\ntitle = Legs\nprice = 3\njump.height = *1.5\n"
                                "[upgrade.boots]\njump.height = + 4\nair_jump.count = +1\n"
                                "[upgrade.heart]\nplayer.health = +2\nrun.speed = *100000\n"
                                "[upgrade.wings]\nglide.enabled = true\n";
static Upgrades upgrades;

static bool read_text(const char *text, Problems *problems) {
    Tuning tuning = hero_tuning("dash.duration=0.2 dash.accel_time=0.03");
    return upgrades_read(&upgrades, test_file(UPGRADES_FILE, text).text, &GAME.tuning, &tuning,
                         true, problems);
}

static Rig start_from(Level *level, const char *settings, const LastingState *lasting) {
    assert_true(read_text(FILE_TEXT, &(Problems){0}));
    Tuning tuning = hero_tuning(text_format("jump.height=56 player.health=3 %s", settings).text);
    tuning.upgrades = &upgrades;
    level_finish(level);
    Problems problems = {0};
    World *world =
        world_new((WorldSetup){&GAME, level, &tuning, .players = 1, .lasting = lasting}, &problems);
    assert_no_problems(&problems);
    return (Rig){level, world, world->entities, &world->entities[0].body};
}

static Level *floor_with_stands(const char *first, const char *second) {
    Level *level = sketch_flat(40, 10, '#');
    sketch_point(level, "player", 40, GROUND);
    sketch_point(level, "upgrade", 100, GROUND);
    sketch_set(level, "gives", first);
    sketch_point(level, "upgrade", 200, GROUND);
    sketch_set(level, "gives", second);
    return level;
}

static void take(Rig *rig, int stand) {
    entity_place(rig->world, rig->player, rig_entity(rig, "upgrade", stand)->body.position);
    rig_run(rig, 2, 0);
    rig_run(rig, 1, BUTTON_UP);
}

static double jump_height(Rig *rig) {
    double top = GROUND;
    for (int tick = 0; tick < 60; tick++) {
        rig_run(rig, 1, BUTTON_JUMP);
        top = lesser(top, rig->body->position.y);
    }
    rig_run(rig, 1, 0);
    return GROUND - top;
}

TEST(upgrades_combine_exactly_in_whichever_order_they_are_taken) {
    for (int first = 0; first < 2; first++) {
        Rig rig = start_from(floor_with_stands("legs", "boots"), "", NULL);
        take(&rig, first);
        assert_near(jump_height(&rig), first ? 60 : 84, 0.01);
        take(&rig, !first);
        assert_near(jump_height(&rig), 90, 0.01);
        assert_near(game_tuning_in(&rig.world->base_tuning)->jump.arc.height, 56, 0);
        rig_free(&rig);
    }
}

TEST(a_stand_is_only_read_until_up_is_pressed) {
    Rig rig = start_from(floor_with_stands("legs", "boots"), "", NULL);
    rig_run(&rig, 120, BUTTON_RIGHT);
    assert_true(rig.body->position.x > 220 && !world_has_upgrade(rig.world, "legs"));
    rig_free(&rig);
}

TEST(added_health_is_given_at_once_and_a_number_stays_in_its_range) {
    Rig rig = start_from(floor_with_stands("heart", "boots"), "", NULL);
    rig.player->health = 1;
    take(&rig, 0);
    FieldLeaf speed;
    assert_true(field_find(GAME_TUNING_FIELDS, "run.speed", &speed));
    assert_true(rig.player->health == 3 && game_tuning(rig.world)->player.health == 5);
    assert_near(game_tuning(rig.world)->run.speed, speed.field->max, 0);
    rig_free(&rig);
}

TEST(a_snapshot_takes_an_upgrade_back_and_gives_it_again) {
    Rig rig = start_from(floor_with_stands("legs", "boots"), "", NULL);
    Snapshot before = {0}, after = {0};
    snapshot_save(&before, rig.world);
    take(&rig, 0);
    snapshot_save(&after, rig.world);
    jump_height(&rig);
    uint64_t hash = world_hash(rig.world);
    snapshot_restore(&before, rig.world);
    assert_near(jump_height(&rig), 56, 0.01);
    snapshot_restore(&after, rig.world);
    assert_near(jump_height(&rig), 84, 0.01);
    assert_int_equal(world_hash(rig.world), hash);
    snapshot_free(&before);
    snapshot_free(&after);
    rig_free(&rig);
}

TEST(an_upgrade_counts_once_after_a_new_tuning_in_the_next_level_and_when_given_twice) {
    Rig rig = start_from(floor_with_stands("legs", "boots"), "", NULL);
    take(&rig, 0);
    Tuning tuning = rig.world->base_tuning;
    ((GameTuning *)(void *)&tuning)->jump.arc.height = 40;
    assert_null(world_command(rig.world, (Command){COMMAND_TUNE, 0, &tuning}));
    assert_near(jump_height(&rig), 60, 0.01);
    rig.player->health = 2;
    LastingState carried = {0};
    remember_belongings(&carried, rig.world);
    rig_free(&rig);

    rig = start_from(floor_with_stands("legs", "boots"), "world.upgrades=legs,heart", &carried);
    assert_near(jump_height(&rig), 84, 0.01);
    assert_int_equal(rig.player->health, 4);
    lasting_free(&carried);
    rig_free(&rig);
}

TEST(stands_offer_different_upgrades_that_nobody_has_and_go_when_none_is_left) {
    Rig rig = start_from(floor_with_stands("legs", ""), "world.upgrades=legs,heart", NULL);
    take(&rig, 0);
    take(&rig, 1);
    assert_true(world_has_upgrade(rig.world, "boots") && world_has_upgrade(rig.world, "wings"));
    rig_free(&rig);
    rig = start_from(floor_with_stands("", ""), "world.upgrades=legs,heart,boots", NULL);
    rig_run(&rig, 1, 0);
    assert_true(rig_entity(&rig, "upgrade", 0)->alive && !rig_entity(&rig, "upgrade", 1)->alive);
    rig_free(&rig);
}

static Level *floor_with_a_choice(void) {
    Level *level = sketch_flat(40, 10, '#');
    sketch_point(level, "player", 40, GROUND);
    int first = sketch_point(level, "upgrade", 100, GROUND)->id;
    sketch_set(level, "instead_of", text_format("%d", first + 1).text);
    sketch_point(level, "upgrade", 104, GROUND);
    sketch_set(level, "instead_of", text_format("%d", first).text);
    return level;
}

TEST(the_last_upgrade_is_still_offered_in_a_choice) {
    Rig rig = start_from(floor_with_a_choice(), "world.upgrades=legs,heart,boots", NULL);
    rig_run(&rig, 10, 0);
    take(&rig, 0);
    rig_run(&rig, 2, 0);
    assert_true(world_has_upgrade(rig.world, "wings"));
    assert_false(rig_entity(&rig, "upgrade", 0)->alive || rig_entity(&rig, "upgrade", 1)->alive);
    rig_free(&rig);
}

TEST(taking_an_upgrade_leaves_its_levels_digest_alone_and_editing_one_does_not) {
    Rig rig = start_from(floor_with_stands("legs", "boots"), "", NULL);
    Digest before = level_digest(rig.world);
    take(&rig, 0);
    rig_run(&rig, 2, 0);
    assert_true(world_has_upgrade(rig.world, "legs"));
    assert_string_equal(level_digest_changes(&before, rig.world).text, "");
    rig.world->tuning.upgrades_hash++;
    assert_non_null(strstr(level_digest_changes(&before, rig.world).text, "upgrades"));
    rig_free(&rig);
}

TEST(a_key_that_is_repeated_is_warned_of_and_counts_once) {
    Problems problems = {0};
    assert_true(read_text("[upgrade.a]\nair_jump.count = +1\n[upgrade.a]\nAir_jump.count = +2\n",
                          &problems));
    assert_int_equal(problems.warnings, 1);
    assert_true(upgrades.change_count == 1 && text_is(upgrades.changes[0].value, "2"));
    problems_clear(&problems);
}

TEST(of_two_stands_that_name_each_other_only_one_can_be_taken) {
    Rig rig = start_from(floor_with_a_choice(), "", NULL);
    take(&rig, 0);
    rig_run(&rig, 1, 0);
    const Lasting *lasting = world_lasting(rig.world);
    assert_true(*lasting->upgrades && !strchr(lasting->upgrades, ','));
    assert_false(rig_entity(&rig, "upgrade", 0)->alive || rig_entity(&rig, "upgrade", 1)->alive);
    rig_free(&rig);
}

TEST(what_is_for_sale_costs_its_price_and_waits_for_whoever_can_pay) {
    Level *level = floor_with_stands("boots", "legs");
    sketch_set(level, "for_sale", "true");
    sketch_point(level, "heart", 200, GROUND);
    sketch_set(level, "price", "5");
    Rig rig = start_from(level, "", NULL);
    int *coins = &player_belongings(rig.player)->coins;
    rig.player->health = 1;
    *coins = 2;
    take(&rig, 1);
    assert_true(*coins == 2 && !world_has_upgrade(rig.world, "legs"));
    *coins = 4;
    take(&rig, 1);
    assert_true(*coins == 1 && world_has_upgrade(rig.world, "legs") && rig.player->health == 1);
    *coins = 6;
    rig_run(&rig, 1, 0);
    assert_int_equal(*coins, 6);
    rig_run(&rig, 1, BUTTON_UP);
    assert_true(*coins == 1 && rig.player->health == 2);
    rig_free(&rig);
}

static void assert_bad_file(const char *text, const char *why) {
    Problems problems = {0};
    assert_that(!read_text(text, &problems), "it was accepted: %.200s", text);
    assert_problem(&problems, why);
    problems_clear(&problems);
}

TEST(each_mistake_in_the_file_is_named_with_its_line) {
    assert_bad_file("[upgrade.a]\njump.hieght = +1\n",
                    ":2: unknown tuning key 'jump.hieght'; did you mean 'jump.height'");
    assert_bad_file("[upgrade.a]\nworld.gravity = 1\n", "cannot change world.gravity");
    assert_bad_file("[upgrade.a]\nglide.enabled = +1\n", "can only be set");
    assert_bad_file("[upgrade.a]\njump.height = *much\n", "much");
    assert_bad_file("[upgrade.a]\nplayer.weapon = laser\n", "laser");
    assert_bad_file("[upgrade.a]\njump.height = -1\n", "to subtract, write +-1");
    assert_bad_file("[upgrade.a]\njump.height += 1\n", "write the + after the =");
    assert_bad_file("[boots]\ntitle = a\n", "expected a section [upgrade.NAME]");
    assert_bad_file("[file]\nversion = 2\n", "version 2");
    assert_bad_file("[upgrade.a]\ndash.duration = *0.1\n",
                    "with 'a', dash.accel_time is not less than");
    assert_bad_file("[upgrade.a]\ndash.duration = *0.3\n[upgrade.b]\ndash.duration = *0.3\n",
                    ":4: with 'b' and those above it");
    char many[4000] = "";
    for (int i = 0; i < 50; i++)
        snprintf(many + strlen(many), sizeof many - strlen(many),
                 "[upgrade.a_long_name_%d]\nprice = 1\n", i);
    assert_bad_file(many, "over the limit");
}
