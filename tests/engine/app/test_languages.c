/* The language in the window: the setting, the menus, and the texts that screens put together. */
#include "shell/menu_layout.h"
#include "toy/toy_console.h"

#define ENTRY(id, translation) "msgid \"" id "\"\nmsgstr \"" translation "\"\n"

static const char FRENCH[] =
    ENTRY("Play", "Jouer") ENTRY("Space", "Le cosmos") "msgctxt \"key\"\n" ENTRY("Space", "Espace")
        ENTRY("{1} of {2}", "%s%n%d {2} > {1}");

/* With French and Brazilian Portuguese, and this settings.ini unless it is NULL. */
static Console *open_with_languages(const char *name, const char *settings) {
    Console *console = console_open_small(name);
    console_write(console, "assets/languages/fr.po", FRENCH);
    console_write(console, "assets/languages/pt_BR.po", ENTRY("Play", "Jogar"));
    if (settings) console_write(console, "user/" SETTINGS_FILE, settings);
    console_close(console);
    return console_open_small(name);
}

static const char *play_label(const Console *console) {
    return ui_translate(console->shell, "Play");
}

TEST(the_menu_changes_the_language_at_once_and_it_is_kept_with_an_older_files_settings) {
    Console *console = open_with_languages("kept", "[file]\nversion = 1\n[sound]\nmusic = 30\n");
    assert_string_equal(console->shell->notice.text.text, "");
    uint64_t english = console_picture(console);
    console_choose(console, "Settings");
    console_choose(console, "Language");
    assert_string_equal(play_label(console), "Jouer");
    console_close(console);

    console = console_open_small("kept");
    assert_string_equal(play_label(console), "Jouer");
    assert_int_not_equal(console_picture(console), english);
    assert_int_equal(console->shell->settings.options.music, 30);
    console_choose(console, "Settings");
    console_choose(console, "Language");
    assert_string_equal(play_label(console), "Jogar");
    console_choose(console, "Language");
    assert_string_equal(play_label(console), "Play");
    console_close(console);
}

static const char *label_on_system(Console *console, const char *locale) {
    SDL_SetHintWithPriority(SDL_HINT_PREFERRED_LOCALES, locale, SDL_HINT_OVERRIDE);
    console->app.follows_system_language = true;
    language_open(console->shell);
    return play_label(console);
}

TEST(the_systems_language_is_used_until_the_player_chooses_one) {
    Console *console = open_with_languages("system", NULL);
    assert_string_equal(label_on_system(console, "fr_CA"), "Jouer");
    assert_string_equal(label_on_system(console, "de_DE,pt_PT,fr"), "Jogar");
    assert_string_equal(label_on_system(console, "en_GB,fr"), "Play");
    assert_string_equal(label_on_system(console, "de"), "Play");
    console_close(console);

    console = open_with_languages("chosen", "[text]\nlanguage = en\n");
    assert_string_equal(label_on_system(console, "fr"), "Play");
    console_close(console);

    console = open_with_languages("gone", "[text]\nlanguage = de\n");
    assert_string_equal(label_on_system(console, "fr"), "Jouer");
    assert_problem(&console->app.problems, "the game has no language 'de'");
    console_close(console);
}

TEST(values_and_keys_are_put_into_a_translation_which_is_never_a_format) {
    Console *console = open_with_languages("format", "[text]\nlanguage = fr\n");
    Shell *shell = console->shell;
    assert_string_equal(ui_format(shell, "{1} of {2}", 3, "{1}%s").text, "%s%n%d {1}%s > 3");
    assert_string_equal(ui_format(shell, "{1}{2}{7}", ui_format_time(1), "").text, "0:01.00{7}");
    shell_draw(shell);
    assert_near(ui_text_size(shell, "{jump}", 0).x, ui_text_width(shell, "[Espace]"), 0);
    console_close(console);
}

TEST(a_saved_translation_is_reloaded_unless_it_is_broken) {
    Console *console = open_with_languages("reload", "[text]\nlanguage = fr\n");
    if (console->app.tools) {
        console_write(console, "assets/languages/fr.po", ENTRY("Play", "Commencer"));
        console_wait(console, 60);
        assert_string_equal(play_label(console), "Commencer");
        console_write(console, "assets/languages/fr.po", "msgid \"Play");
        console_wait(console, 60);
        assert_string_equal(play_label(console), "Commencer");
    }
    console_close(console);
}

TEST(a_menu_widens_to_fit_its_texts_and_stays_on_the_screen) {
    Console *console = console_open_small("fit");
    const Font *font = &console->shell->renderer.font;
    Box screen = {{0, 0}, {SCREEN_WIDTH, SCREEN_HEIGHT}};
    Menu menu = {.width = 84, .left = SCREEN_WIDTH - 92, .top = SCREEN_HEIGHT - 38};
    menu_add(&menu, (MenuItem){"Fin"});
    assert_near(box_size(menu_lay_out(&menu, font, 0).panel).x, 84, 0);

    const char *label = "Вернуться в главное меню", *value = "Выключено";
    menu_add(&menu, (MenuItem){label, value});
    MenuLayout layout = menu_lay_out(&menu, font, 0);
    assert_true(box_size(layout.top_row).x >
                MENU_LEFT_INDENT + font_measure(font, label).x + font_measure(font, value).x);
    assert_true(box_holds(screen, layout.panel.min) && box_holds(screen, layout.panel.max));

    menu.footer = menu_text(&menu, text_format("%0500d", 0));
    layout = menu_lay_out(&menu, font, 0);
    assert_true(box_holds(screen, layout.panel.min) && box_holds(screen, layout.panel.max));
    arena_free(&menu.arena);
    console_close(console);
}
