/* Conversations: pages, choices and conditions. */
#include "kit.h"

static const char SHOP[] = "dialogue 1\n"
                           "-> again @if ability.dash\n"
                           "Smith: A dash for two coins?\n"
                           "* Yes -> sold @if player.coins >= 2\n"
                           "* Tell me more\n"
                           "* No -> end\n"
                           "It is quick.\n"
                           "== sold\n"
                           "@set player.coins -= 2\n"
                           "@set lasting.ability.dash = true\n"
                           "Smith: Done.\n"
                           "== again\n"
                           "Smith: No refunds.\n";

static Level *with_npc(const char *dialogue, const char *text) {
    Level *level = kit_level(100);
    Problems problems = {0};
    Bytes bytes = {arena_text(&level->arena, dialogue), strlen(dialogue)};
    sketch_point(level, "npc", 120, GROUND)->dialogue =
        *dialogue ? dialogue_parse(&level->arena, bytes, "shop.dialogue", &problems) : NULL;
    sketch_set(level, "text", text);
    assert_no_problems(&problems);
    return level;
}

/* Presses a button, and returns the page as "speaker|text|choice,choice". */
static ShortText press(Rig *rig, unsigned button) {
    rig_run(rig, 2, button);
    rig_run(rig, 1, 0);
    const Entity *npc = rig_entity(rig, "npc", 0);
    ConversationPage page;
    if (!conversation_page(entity_view(npc), rig->world, npc, rig->player, &page))
        return (ShortText){""};
    ShortText choices = {""};
    for (int i = 0; i < page.choice_count; i++) text_add_item(&choices, page.choices[i]);
    return text_format("%s|%.99s|%.99s", page.speaker, page.text, choices.text);
}

TEST(a_typed_text_is_read_page_by_page_and_walking_away_ends_it) {
    Rig rig = kit_start(with_npc("", "One\n\nTwo"), 60, "");
    static const char *const PAGES[] = {"|One|", "|Two|", "", "|One|"};
    for (int i = 0; i < COUNT_OF(PAGES); i++)
        assert_string_equal(press(&rig, BUTTON_UP).text, PAGES[i]);
    hold(&rig, 1, BUTTON_LEFT);
    assert_string_equal(press(&rig, BUTTON_UP).text, "");
    rig_free(&rig);
}

TEST(choices_and_conditions_follow_the_lasting_state_and_change_it) {
    Rig rig = kit_start(with_npc(SHOP, ""), 60, "player.locked=dash");
    assert_string_equal(press(&rig, BUTTON_UP).text,
                        "Smith|A dash for two coins?|Tell me more, No");
    assert_string_equal(press(&rig, BUTTON_UP).text, "|It is quick.|");
    assert_string_equal(press(&rig, BUTTON_UP).text, "");
    press(&rig, BUTTON_UP);
    press(&rig, BUTTON_DOWN);
    assert_string_equal(press(&rig, BUTTON_UP).text, "");
    assert_true(rig_value(&rig, "locked.dash"));

    player_belongings(rig.player)->coins = 3;
    assert_string_equal(press(&rig, BUTTON_UP).text,
                        "Smith|A dash for two coins?|Yes, Tell me more, No");
    assert_string_equal(press(&rig, BUTTON_UP).text, "Smith|Done.|");
    assert_true(rig_value(&rig, "coins") == 1 && !rig_value(&rig, "locked.dash"));
    press(&rig, BUTTON_UP);
    assert_string_equal(press(&rig, BUTTON_UP).text, "Smith|No refunds.|");
    rig_free(&rig);
}

TEST(a_field_that_the_game_lacks_is_refused_and_a_loop_with_no_page_ends) {
    Level *level = with_npc("dialogue 1\n\n@set kyes = 1", "");
    Problems problems = rig_refusal(&GAME, level, "");
    assert_problem(&problems, "shop.dialogue:3: 'kyes' is no lasting number or flag; did you mean");
    problems_clear(&problems);
    level_free(level);
    Rig rig = kit_start(with_npc("dialogue 1\n== a\n-> a", ""), 60, "");
    assert_string_equal(press(&rig, BUTTON_UP).text, "");
    rig_free(&rig);
}

TEST(choices_belong_to_whichever_wording_of_their_page_is_shown) {
    Rig rig =
        kit_start(with_npc("dialogue 1\n*sighs* Hello. @if not notes[3]\nAgain? @if notes[3]\n"
                           "* Yes\n* No\n@set notes[3] = 1",
                           ""),
                  60, "");
    assert_string_equal(press(&rig, BUTTON_UP).text, "|*sighs* Hello.|Yes, No");
    press(&rig, BUTTON_UP);
    assert_string_equal(press(&rig, BUTTON_UP).text, "|Again?|Yes, No");
    rig_free(&rig);
}
