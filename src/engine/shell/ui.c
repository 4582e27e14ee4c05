/* Drawing on the screen, for menus and a game's own screens. */
#include "shell/shell.h"

void ui_fill(Shell *shell, Box box, Colour colour) {
    Canvas screen = renderer_screen_canvas(&shell->renderer);
    canvas_fill(&screen, box, colour);
}

void ui_dim(Shell *shell) {
    const Canvas *canvas = &shell->window.canvas;
    canvas_fill(canvas, canvas->view, colour_with_alpha(shell_theme(shell)->panel, 130));
}

void ui_panel(Shell *shell, Box box) {
    Colour edge = shell_theme(shell)->edge;
    ui_fill(shell, box, colour_with_alpha(shell_theme(shell)->panel, 225));
    /* Without its corner pixels, the border looks rounded. */
    ui_fill(shell, (Box){{box.min.x, box.min.y - 1}, {box.max.x, box.min.y}}, edge);
    ui_fill(shell, (Box){{box.min.x, box.max.y}, {box.max.x, box.max.y + 1}}, edge);
    ui_fill(shell, (Box){{box.min.x - 1, box.min.y}, {box.min.x, box.max.y}}, edge);
    ui_fill(shell, (Box){{box.max.x, box.min.y}, {box.max.x + 1, box.max.y}}, edge);
}

double ui_text_width(const Shell *shell, const char *text) {
    return font_measure(&shell->renderer.font, ui_translate(shell, text)).x;
}

Vec2 ui_text_size(const Shell *shell, const char *text, double width) {
    return shell_has_window(shell) ? renderer_measure_text(&shell->renderer, text, width)
                                   : vec(0, 0);
}

void ui_paragraph(Shell *shell, const char *text, Vec2 top_left, double width, Colour colour) {
    Canvas screen = renderer_screen_canvas(&shell->renderer);
    renderer_draw_text(&shell->renderer, &screen,
                       &(DrawItem){DRAW_PARAGRAPH, .position = top_left,
                                   .end = vec(top_left.x + width, 0), .text = text,
                                   .colour = colour});
}

void ui_text(Shell *shell, const char *text, Vec2 baseline, Alignment alignment, Colour colour) {
    Canvas screen = renderer_screen_canvas(&shell->renderer);
    baseline.x -= floor(ui_text_width(shell, text) * alignment / 2);
    font_draw(&shell->renderer.font, &screen, ui_translate(shell, text), baseline, colour);
}

void ui_large_text(Shell *shell, const char *text, Vec2 centre, int scale, Colour colour) {
    Canvas screen = renderer_screen_canvas(&shell->renderer);
    font_draw_large(&shell->renderer.font, &screen, ui_translate(shell, text), centre, scale,
                    colour);
}

void ui_caption(Shell *shell, const char *text, Vec2 bottom_centre) {
    renderer_draw_caption(&shell->renderer, text, bottom_centre);
}

bool ui_has_sheet(const Shell *shell, const char *sheet) {
    return os_is_file(sheet_find(shell->renderer.sprites.folder.text, sheet).text);
}

void ui_sprite(Shell *shell, const char *sheet, const char *clip, Vec2 centre) {
    ui_draw_sprite(shell, (DrawItem){.position = centre,
                                     .centred = true,
                                     .sheet = sheet,
                                     .clip = clip,
                                     .seconds = shell->screens.seconds});
}

void ui_draw_sprite(Shell *shell, DrawItem sprite) {
    Canvas screen = renderer_screen_canvas(&shell->renderer);
    sprites_draw(&shell->renderer.sprites, &screen, &sprite);
}

/* One piece along a side of a nine-slice: where it starts in the frame, and its length. */
typedef struct Slice {
    int start, length;
} Slice;

/* The piece that is drawn `at` pixels along a side of `total` pixels. */
static Slice slice_at(int at, int total, int frame_length) {
    int third = greater_int(1, frame_length / 3), end = lesser_int(third, total / 2);
    if (at < end) return (Slice){0, end};
    if (at >= total - end) return (Slice){frame_length - end, end};
    return (Slice){third, lesser_int(third, total - end - at)};
}

void ui_nine_slice(Shell *shell, const char *sheet, const char *clip, Box box) {
    Canvas screen = renderer_screen_canvas(&shell->renderer);
    SpriteSheet loaded = sprites_get(&shell->renderer.sprites, &screen, sheet);
    const Clip *found = loaded.sheet ? sheet_clip(loaded.sheet, clip) : NULL;
    if (!found) return;
    PixelRect frame = sheet_frame(loaded.sheet, found, shell->screens.seconds)->source;
    int width = (int)box_size(box).x, height = (int)box_size(box).y;
    for (int y = 0; y < height;) {
        Slice down = slice_at(y, height, frame.height);
        for (int x = 0; x < width;) {
            Slice across = slice_at(x, width, frame.width);
            PixelRect piece = {frame.x + across.start, frame.y + down.start, across.length,
                               down.length};
            canvas_draw(&screen, loaded.picture, piece,
                        (Transform){vec_add(box.min, vec(x, y)), {1, 0}, {0, 1}}, COLOUR_WHITE);
            x += across.length;
        }
        y += down.length;
    }
}

ShortText ui_menu_prompt(const Shell *shell, MenuKey key) {
    DeviceKind device = devices_last_used(&shell->window.devices);
    Prompt prompt = prompt_for(device, menu_key_control(key, device != DEVICE_KEYBOARD));
    return renderer_prompt_text(&shell->renderer, &prompt);
}

ShortText ui_format_time(double seconds) {
    int hundredths = (int)lesser(seconds * 100 + 0.5, INT32_MAX);
    return text_format("%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}
