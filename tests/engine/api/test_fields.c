#include <stdio.h>

#include "api_game.h"
#undef expect_check /* cmocka has a macro of that name */
#include "replay/checks/dump.h"
#include "replay/checks/expect.h"

static World *world_with_chest(const char *properties) {
    Level *level = api_level();
    api_add(level, "chest", api_box(100, 100, 16, 16), properties);
    return api_start(level, "");
}

static FieldLeaf leaf_named(const char *name) {
    FieldLeaf leaf;
    assert_that(field_find(CHEST_FIELDS, name, &leaf), "no field %s", name);
    return leaf;
}

TEST(a_walk_names_each_item_of_an_array) {
    ShortText names = {""};
    for (FieldWalk walk = field_walk(CHEST_FIELDS); field_next(&walk);)
        text_add_item(&names, walk.leaf.name);
    assert_string_equal(names.text,
                        "keys[0], keys[1], keys[2], keys[3], labels[0], labels[1], "
                        "slots[0].count, slots[0].is_locked, slots[1].count, slots[1].is_locked, "
                        "spots[0].x, spots[0].y, spots[1].x, spots[1].y, colours");
    assert_int_equal(leaf_named("labels[1]").offset, offsetof(Chest, labels[1]));
    assert_int_equal(leaf_named("spots[1].y").offset, offsetof(Chest, spots[1].y));
    assert_false(field_find(CHEST_FIELDS, "keys[4]", &(FieldLeaf){0}));
    assert_false(field_find(CHEST_FIELDS, "keys", &(FieldLeaf){0}));
}

TEST(both_hashes_tell_the_items_of_an_array_apart) {
    Chest chests[] = {{.keys[0] = 1},
                      {.keys[3] = 1},
                      {.labels[0] = "a"},
                      {.labels[1] = "a"},
                      {.slots[0].is_locked = true},
                      {.slots[1].is_locked = true},
                      {.spots[1].y = 1},
                      {{0}}};
    const Chest blank = {0};
    for (int i = 0; i < COUNT_OF(chests); i++) {
        for (int k = 0; k < i; k++) {
            assert_that(fields_hash(0, CHEST_FIELDS, &chests[i], 0) !=
                            fields_hash(0, CHEST_FIELDS, &chests[k], 0),
                        "%d and %d", i, k);
            assert_that(fields_hash_changes(CHEST_FIELDS, &chests[i], &blank, 0) !=
                            fields_hash_changes(CHEST_FIELDS, &chests[k], &blank, 0),
                        "changes of %d and %d", i, k);
        }
    }
}

TEST(adding_a_field_that_omits_zero_keeps_the_old_hash_until_it_is_set) {
    static const Field OLD[] = {{FIELD_ARRAY(Chest, keys)}, {0}};
    static const Field NEW[] = {
        {FIELD_ARRAY(Chest, spots), .flags = FIELD_OMIT_ZERO}, {FIELD_ARRAY(Chest, keys)}, {0}};
    Chest chest = {.keys = {1, 2, 3, 4}};
    assert_int_equal(fields_hash(0, NEW, &chest, 0), fields_hash(0, OLD, &chest, 0));
    chest.spots[1].x = 1;
    assert_int_not_equal(fields_hash(0, NEW, &chest, 0), fields_hash(0, OLD, &chest, 0));
}

TEST(tiled_properties_set_single_items) {
    World *world = world_with_chest("keys[3]=7 labels[1]=gold slots[1].count=9");
    const Chest *chest = entity_view(world_placed(world, 2));
    assert_memory_equal(chest->keys, ((int[]){1, 1, 1, 7}), sizeof chest->keys);
    assert_string_equal(chest->labels[0], "empty");
    assert_string_equal(chest->labels[1], "gold");
    assert_true(chest->slots[0].count == 5 && chest->slots[1].count == 9);
    api_free(world);
}

TEST(a_text_in_an_array_cannot_run_into_the_next) {
    Problems problems = {0};
    FieldLeaf leaf = leaf_named("labels[0]");
    assert_false(field_read(&leaf, &(Chest){0}, "12345678", NO_LOCATION, &problems));
    assert_problem(&problems, "labels[0] may be 7 bytes long at most");
    problems_clear(&problems);
}

TEST(a_list_holds_only_its_item_names) {
    Problems problems = {0};
    Chest chest = {0};
    FieldLeaf leaf = leaf_named("colours");
    assert_true(field_read(&leaf, &chest, "", NO_LOCATION, &problems));
    assert_true(field_read(&leaf, &chest, "Blue , red,", NO_LOCATION, &problems));
    assert_false(field_read(&leaf, &chest, "red, grean", NO_LOCATION, &problems));
    assert_problem(
        &problems,
        "colours cannot list 'grean'; did you mean 'green'? (choices: red, green, blue)");
    assert_string_equal(chest.colours, "Blue , red,");
    problems_clear(&problems);
}

TEST(a_tuning_file_sets_and_saves_single_items) {
    Problems problems = {0};
    TuningDraft draft;
    Path path = test_file("tuning.ini", "[shop]\nprices[1] = 20\n");
    assert_true(tuning_save_value(path.text, "shop.prices[1]", "25", &problems));
    assert_true(tuning_save_value(path.text, "shop.prices[2]", "30", &problems));
    tuning_begin(&draft, &API_GAME.tuning);
    assert_true(tuning_read(&draft, path.text, &problems));
    assert_int_equal(problems.warnings, 0);
    const ApiTuning *tuning = (const void *)&draft.values;
    assert_memory_equal(tuning->prices, ((int[]){10, 25, 30}), sizeof tuning->prices);
}

static ExpectResult expect_line(const World *world, const char *text) {
    Problems problems = {0};
    ShortText copy = text_format("%s", text);
    ScriptLine line;
    assert_true(script_parse(&API_GAME, copy.text, &line, NO_LOCATION, &problems));
    ExpectResult result = expect_check(&line, world, 0, NO_LOCATION, &problems);
    problems_clear(&problems);
    return result;
}

TEST(expect_names_single_items) {
    World *world = world_with_chest("labels[1]=gold");
    api_run(world, 3);
    assert_int_equal(expect_line(world, "expect @2.keys[2] == 4"), EXPECT_HELD);
    assert_int_equal(expect_line(world, "expect @2.labels[1] == gold"), EXPECT_HELD);
    assert_int_equal(expect_line(world, "expect @2.slots[1].count == 5"), EXPECT_HELD);
    assert_int_equal(expect_line(world, "expect @2.keys[1] == 4"), EXPECT_FAILED);
    assert_int_equal(expect_line(world, "expect @2.keys[4] == 4"), EXPECT_MALFORMED);
    api_free(world);
}

TEST(a_dump_lists_changed_items_and_omits_a_zero_until_it_has_been_set) {
    World *world = world_with_chest("");
    Chest *chest = entity_state(world_placed(world, 2));
    FILE *file = tmpfile();
    Dump dump;
    dump_open(&dump, file, (Lines){0});
    for (int tick = 0; tick < 3; tick++) {
        chest->slots[1].is_locked = tick == 1;
        dump_tick(&dump, world, tick);
        api_run(world, 1);
    }
    static char text[1 << 16];
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    assert_in_range(fread(text, 1, sizeof text - 1, file), 1, sizeof text - 2);
    const char *first = strstr(text, "tick 1\n"), *second = strstr(text, "tick 2\n");
    assert_non_null(strstr(first, "chest@2.keys[2] = 2\n"));
    assert_null(strstr(first, "keys[1]"));
    assert_null(strstr(text, "slots[0].is_locked"));
    assert_true(strstr(text, "slots[1].is_locked") > first);
    assert_non_null(strstr(second, "chest@2.slots[1].is_locked = false\n"));
    dump_close(&dump);
    fclose(file);
    api_free(world);
}
