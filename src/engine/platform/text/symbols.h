/* Pictures of keys and pad buttons inside a text, from the sheet SYMBOL_SHEET. docs/screens.md
 * lists its tags.
 *
 * A picture is written as a letter of Unicode's private-use plane, so it is measured and wrapped
 * like any other letter. A key with no picture of its own is its label on a cap: a letter for the
 * cap's left end, the label, and a letter for the right end. */
#pragma once

#include "content/sprites/sheet.h"
#include "platform/input/prompt.h"
#include "platform/text/glyphs.h"

#define SYMBOL_SHEET "sprites/prompts"

typedef enum { SYMBOL_NONE, SYMBOL_WHOLE, SYMBOL_CAP_START, SYMBOL_CAP_END } SymbolPart;

/* Zeroed, it has no pictures. */
typedef struct Symbols {
    Sheet *sheet;
    Texture picture;
} Symbols;

/* Loads the sheet, if the assets have it. */
Symbols symbols_load(const Canvas *canvas, const char *assets, Problems *problems);

/* Frees the sheet. */
void symbols_free(Symbols *symbols);

/* The text that shows a prompt, whose label has been translated as `label`. If the sheet has
 * neither a picture nor a cap for it, that is the label in square brackets. */
ShortText symbols_text(const Symbols *symbols, const Prompt *prompt, const char *label);

/* What a letter stands for; SYMBOL_NONE for an ordinary one. */
SymbolPart symbol_part(Letter letter);

/* The glyph of such a letter, centred on the capitals of `glyphs`. It is zeroed if the sheet has no
 * such picture. */
Glyph symbols_glyph(const Symbols *symbols, const Glyphs *glyphs, Letter letter);
