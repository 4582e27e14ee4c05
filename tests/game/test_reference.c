/* The manual against the field tables. */
#include "game/game.h"
#include "support/test.h"

static void assert_documented(const Field *fields, const char *path) {
    Problems problems = {0};
    Arena arena = {0};
    Bytes page = os_read(&arena, path, NO_LOCATION, &problems);
    assert_no_problems(&problems);
    for (FieldWalk walk = field_walk(fields); field_next(&walk);) {
        const Field *field = walk.leaf.field;
        ShortText row = text_format("| `%s` | %s | ", walk.leaf.name, field->initial);
        if (field->unit) row = text_format("%s%.10g to %.10g", row.text, field->min, field->max);
        assert_that(strstr(page.data, row.text), "%s lacks: %s", path, row.text);
    }
    arena_free(&arena);
}

TEST(the_reference_has_every_key_with_its_default_and_range) {
    assert_documented(GAME.tuning.fields, "docs/tuning.md");
    assert_documented(SHOT_KINDS.fields, "docs/combat.md");
}
