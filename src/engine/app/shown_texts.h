/* Finds the texts that players read and that are not marked with N_ in C: those in the assets, and
 * the labels in the game's tables. `strings` gathers them, and `check` looks for letters in them
 * that the font lacks. */
#pragma once

#include "app/app.h"

typedef struct TextVisitor {
    /* `what` tells a translator where the text is shown, such as "sign". */
    void (*visit)(void *context, const char *text, const char *what, FileLocation location);
    void *context;
} TextVisitor;

/* Visits the texts of every file in the assets, and the labels of the buttons and the settings. */
void shown_texts_of_game(App *app, TextVisitor visitor);

/* Visits the texts of one file of the assets. A new kind of file that holds texts is added here. */
void shown_texts_of_file(App *app, const char *path, TextVisitor visitor);

/* Visits a map's title, the dialogues that it names, and each of its entities' `texts` that is
 * named `text` or ends in `_text`.
 */
void shown_texts_of_level(const App *app, const Level *level, TextVisitor visitor);

/* A button's label in the menu of controls: "look_up" gives "Look up". */
ShortText button_label(const Button *button);
