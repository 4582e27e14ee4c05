#include "platform/text/wrap.h"

#include <string.h>

#include "platform/text/accents.h"

enum { ZERO_WIDTH_SPACE = 0x200b };

/* Japanese typesetting keeps these from the start of a line, and the next from the end of one. */
static const Letter NEVER_FIRST[] = U"、。，．・：；？！）］｝〕〉》」』】〙〗〟ー〜～‥…—々ゝゞヽヾ"
                                    U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ％｡､｣ｰ"
                                    U",.:;?!)]}%’”»";
static const Letter NEVER_LAST[] = U"（［｛〔〈《「『【〘〖〝｢([{‘“«";
static const Letter NO_BREAK[] = U"\u00a0\u2007\u202f\u2060";

/* Whether a letter is of a script that has no spaces between words: kana, the CJK ideographs, and
 * their punctuation. Korean has spaces. */
static bool is_unspaced(Letter letter) {
    return (letter >= 0x2e80 && letter <= 0x9fff) || (letter >= 0xf900 && letter <= 0xfaff) ||
           (letter >= 0xff00 && letter <= 0xff9f) || (letter >= 0x20000 && letter <= 0x3ffff);
}

static bool can_break_between(Letter before, Letter after) {
    if (before == ZERO_WIDTH_SPACE) return true;
    return (is_unspaced(before) || is_unspaced(after)) && letters_index(NEVER_LAST, before) < 0 &&
           letters_index(NEVER_FIRST, after) < 0 && letters_index(NO_BREAK, before) < 0 &&
           letters_index(NO_BREAK, after) < 0;
}

/* Where the line that begins at `line` must end. It has at least one letter. */
static const char *end_of_line(const Font *font, const char *line, double width) {
    const char *at = line, *last_break = NULL;
    int used = -1; /* the gap after the last letter does not count */
    bool is_on_cap = false;
    for (Letter before = 0; *at && *at != '\n';) {
        const char *start = at;
        Letter letter = letter_next(&at);
        bool can_break =
            letter == ' ' || (before && before != ' ' && can_break_between(before, letter));
        if (can_break && !is_on_cap) last_break = start;
        int advance = font_glyph(font, letter).advance;
        used += advance;
        if (used > width && advance && before && (last_break || !is_on_cap))
            return last_break ? last_break : start;
        if (symbol_part(letter)) is_on_cap = symbol_part(letter) == SYMBOL_CAP_START;
        before = letter;
    }
    return at;
}

char *font_wrap(const Font *font, const char *text, double width, Arena *arena) {
    if (width <= 0) return arena_text(arena, text);
    char *wrapped = ARENA_NEW(arena, char, 2 * strlen(text) + 1), *out = wrapped;
    while (*text) {
        const char *end = end_of_line(font, text, width);
        memcpy(out, text, (size_t)(end - text));
        out += end - text;
        if (*end) *out++ = '\n';
        text = end + (*end == ' ' || *end == '\n');
    }
    return wrapped;
}

ShortText font_shorten(const Font *font, const char *line, double width) {
    if (font_measure(font, line).x <= width) return text_format("%s", line);
    const char *end = line;
    int used = glyphs_find(font->glyphs, U'…').advance - 1;
    for (const char *at = line; *at; end = at) {
        used += font_glyph(font, letter_next(&at)).advance;
        if (used > width) break;
    }
    return text_format("%.*s…", (int)(end - line), line);
}
