#include "platform/text/symbols.h"

#include "core/os.h"

/* A symbol's letter is PRIVATE_PLANE + its SymbolPart * MOST_TAGS + the index of its tag. */
enum { PRIVATE_PLANE = 0xf0000, MOST_TAGS = 0x1000 };

enum { CAP_END_WIDTH = 3, LINE_ROOM = 2 }; /* pixels; the room is added to a line's height */

static const char *const DEVICE_NAMES[] = {[DEVICE_KEYBOARD] = "key",
                                           [DEVICE_XBOX] = "xbox",
                                           [DEVICE_PLAYSTATION] = "playstation",
                                           [DEVICE_NINTENDO] = "nintendo"};

Symbols symbols_load(const Canvas *canvas, const char *assets, Problems *problems) {
    Path path = sheet_find(assets, SYMBOL_SHEET);
    Sheet *sheet = os_is_file(path.text) ? sheet_load(path.text, NO_LOCATION, problems) : NULL;
    return sheet ? (Symbols){sheet, texture_load(canvas, &sheet->image, problems)} : (Symbols){0};
}

void symbols_free(Symbols *symbols) {
    texture_free(symbols->picture);
    sheet_free(symbols->sheet);
    *symbols = (Symbols){0};
}

/* ---- Writing ---- */

/* The index of the tag for this device, or else for any pad; or -1. */
static int find_tag(const Symbols *symbols, DeviceKind device, const char *name) {
    const Sheet *sheet = symbols->sheet;
    if (!symbols->picture.texture) return -1;
    const Clip *clip = sheet_clip(sheet, text_format("%s_%s", DEVICE_NAMES[device], name).text);
    if (!clip && device != DEVICE_KEYBOARD)
        clip = sheet_clip(sheet, text_format("pad_%s", name).text);
    return clip && clip - sheet->clips.items < MOST_TAGS ? (int)(clip - sheet->clips.items) : -1;
}

/* A symbol's letter as UTF-8. */
static ShortText encode(SymbolPart part, int tag) {
    int letter = PRIVATE_PLANE + (int)part * MOST_TAGS + tag;
    return text_format("%c%c%c%c", 0xf0 | letter >> 18, 0x80 | (letter >> 12 & 0x3f),
                       0x80 | (letter >> 6 & 0x3f), 0x80 | (letter & 0x3f));
}

ShortText symbols_text(const Symbols *symbols, const Prompt *prompt, const char *label) {
    int whole = find_tag(symbols, prompt->device, prompt->control),
        cap = find_tag(symbols, prompt->device, "cap");
    if (whole >= 0) return encode(SYMBOL_WHOLE, whole);
    if (cap < 0) return text_format("[%s]", label);
    return text_format("%s%s%s", encode(SYMBOL_CAP_START, cap).text, label,
                       encode(SYMBOL_CAP_END, cap).text);
}

/* ---- Reading ---- */

SymbolPart symbol_part(Letter letter) {
    Letter part = letter >= PRIVATE_PLANE ? (letter - PRIVATE_PLANE) / MOST_TAGS : SYMBOL_NONE;
    return part <= SYMBOL_CAP_END ? (SymbolPart)part : SYMBOL_NONE;
}

Glyph symbols_glyph(const Symbols *symbols, const Glyphs *glyphs, Letter letter) {
    const Sheet *sheet = symbols->sheet;
    int tag = (int)(letter % MOST_TAGS);
    if (!sheet || !glyphs || tag >= sheet->clips.count) return (Glyph){0};
    PixelRect source = sheet_frame(sheet, &sheet->clips.items[tag], 0)->source;
    SymbolPart part = symbol_part(letter);
    if (part == SYMBOL_CAP_END) source.x += source.width - CAP_END_WIDTH;
    if (part != SYMBOL_WHOLE) source.width = CAP_END_WIDTH;
    Vec2 offset = vec(0, ceil(glyphs_capital_middle(glyphs) - source.height / 2.0));
    return (Glyph){symbols->picture, source, offset, source.width + 1, LINE_ROOM};
}
