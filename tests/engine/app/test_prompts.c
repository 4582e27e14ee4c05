/* Keys and pad buttons in texts: their symbols, and the labels that stand in for missing ones. */
#include "platform/text/wrap.h"
#include "toy/toy_console.h"

enum { SYMBOL_WIDTH = 12, CAP_ENDS = 8 };

/* The toy with a sheet of symbols, whose tags have frames of different widths from 12 upward. */
static Console *open_with_symbols(void) {
    static const char *const TAGS[] = {"key_cap", "xbox_a", "playstation_a", "pad_a", "key_left"};
    char frames[512] = "", tags[512] = "", sheet[1200];
    for (int i = 0; i < COUNT_OF(TAGS); i++) {
        const char *comma = i ? "," : "";
        sprintf(frames + strlen(frames),
                "%s{\"frame\":{\"x\":0,\"y\":0,\"w\":%d,\"h\":12},\"duration\":99}", comma,
                SYMBOL_WIDTH + i);
        sprintf(tags + strlen(tags), "%s{\"name\":\"%s\",\"from\":%d,\"to\":%d}", comma, TAGS[i], i,
                i);
    }
    sprintf(sheet, "{\"frames\":[%s],\"meta\":{\"image\":\"hud.png\",\"frameTags\":[%s]}}", frames,
            tags);
    Console *console = console_open_small("symbols");
    console_write(console, "assets/" SYMBOL_SHEET ".json", sheet);
    console_close(console);
    return console_open_small("symbols");
}

static ShortText text_of(const Console *console, DeviceKind device, const char *control) {
    Prompt prompt = prompt_for(device, control);
    return renderer_prompt_text(&console->shell->renderer, &prompt);
}

static int width_of(const Console *console, const char *text) {
    return (int)font_measure(&console->shell->renderer.font, text).x;
}

TEST(a_pads_type_chooses_its_labels) {
    assert_int_equal(device_kind_of(SDL_CONTROLLER_TYPE_UNKNOWN), DEVICE_XBOX);
    assert_string_equal(prompt_for(device_kind_of(SDL_CONTROLLER_TYPE_XBOXONE), "b").label, "B");
    assert_string_equal(prompt_for(device_kind_of(SDL_CONTROLLER_TYPE_PS5), "b").label, "Circle");
    assert_string_equal(
        prompt_for(device_kind_of(SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO), "b").label, "A");
}

TEST(a_control_has_its_devices_symbol_or_any_pads_or_a_cap_or_else_brackets) {
    Console *console = open_with_symbols();
    assert_int_equal(width_of(console, text_of(console, DEVICE_XBOX, "a").text), SYMBOL_WIDTH + 1);
    assert_int_equal(width_of(console, text_of(console, DEVICE_PLAYSTATION, "a").text),
                     SYMBOL_WIDTH + 2);
    assert_int_equal(width_of(console, text_of(console, DEVICE_NINTENDO, "a").text),
                     SYMBOL_WIDTH + 3);
    assert_int_equal(width_of(console, text_of(console, DEVICE_KEYBOARD, "Left").text),
                     SYMBOL_WIDTH + 4);
    assert_int_equal(width_of(console, text_of(console, DEVICE_KEYBOARD, "Space").text),
                     width_of(console, "Space") + CAP_ENDS);
    assert_string_equal(text_of(console, DEVICE_PLAYSTATION, "y").text, "[Triangle]");
    console_close(console);
}

TEST(a_prompt_follows_the_device_that_was_used_last) {
    Console *console = open_with_symbols();
    Shell *shell = console->shell;
    console_plug_in(console);
    console_press(console, SDL_CONTROLLER_BUTTON_X);
    shell_draw(shell);
    assert_true(ui_text_size(shell, "{jump}", 0).x == SYMBOL_WIDTH + 1);
    assert_string_equal(ui_menu_prompt(shell, MENU_CHOOSE).text,
                        text_of(console, DEVICE_XBOX, "a").text);
    console_tap(console, SDL_SCANCODE_X);
    shell_draw(shell);
    assert_true(ui_text_size(shell, "{jump}", 0).x == width_of(console, "Space") + CAP_ENDS);
    console_close(console);
}

TEST(a_line_never_breaks_on_a_key_cap) {
    Console *console = open_with_symbols();
    ShortText cap = text_of(console, DEVICE_KEYBOARD, "Left Shift");
    ShortText text = text_format("Hold %s to roll", cap.text);
    Arena arena = {0};
    for (int width = width_of(console, cap.text); width < width_of(console, text.text); width++) {
        const char *wrapped = font_wrap(&console->shell->renderer.font, text.text, width, &arena);
        assert_true(strstr(wrapped, cap.text) && strchr(wrapped, '\n'));
        assert_true(width_of(console, wrapped) <= width);
    }
    arena_free(&arena);
    console_close(console);
}
