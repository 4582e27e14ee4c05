#include "app/settings.h"

#include "game/game.h"

enum { SETTINGS_VERSION = 1 };

#define OPTION(name, member) FIELD_AS(name, Options, member)

const Field OPTION_FIELDS[] = {
    {OPTION("sound.music", music), SETTING("80", 0, 100, "%"), .precision = 10, .meaning = "Music"},
    {OPTION("sound.effects", sounds), SETTING("80", 0, 100, "%"), .precision = 10,
     .meaning = "Sounds"},
    {OPTION("picture.full_screen", full_screen), .initial = "false", .meaning = "Full screen"},
    {OPTION("picture.shake", shake), .initial = "true", .meaning = "Screen shake"},
    {OPTION("picture.flashing", flashing), .initial = "true", .meaning = "Flashing"},
    {OPTION("picture.timer", timer), .initial = "true", .meaning = "Timer"},
    {OPTION("picture.ghost", ghost), .initial = "true", .meaning = "Race your best run"},
    {OPTION("pad.dead_zone", dead_zone), SETTING("25", 5, 60, "%"), .precision = 5,
     .meaning = "Stick dead zone"},
    {OPTION("pad.rumble", rumble), .initial = "true", .meaning = "Rumble"},
    {OPTION("assist.speed", speed), SETTING("100", 50, 100, "%"), .precision = 10,
     .meaning = "Assist: game speed"},
    {OPTION("assist.invulnerable", invulnerable), .initial = "false",
     .meaning = "Assist: invulnerable"},
    {0},
};

#define COLUMN(name, column)                                                                       \
    { FIELD_AS(name, Binding, names[column]), .initial = "" }

/* In the order of BindColumn. */
static const Field BINDING_FIELDS[] = {
    COLUMN("key", BIND_KEY),
    COLUMN("other_key", BIND_OTHER_KEY),
    COLUMN("pad", BIND_PAD),
    COLUMN("other_pad", BIND_OTHER_PAD),
    COLUMN("left_half", BIND_LEFT_HALF),
    COLUMN("right_half", BIND_RIGHT_HALF),
    {0},
};

static const KindRules BUTTON_KINDS = {"button", BINDING_FIELDS};
static const TuningRules RULES = {OPTION_FIELDS, sizeof(Options), .kinds = &BUTTON_KINDS,
                                  .format = "settings", .version = SETTINGS_VERSION};

_Static_assert(sizeof(Binding) <= KIND_BYTES, "a button's bindings are read as a kind");

static Words key_of(int bit, int column) {
    return words("%s.%s.%s", BUTTON_KINDS.section, GAME.buttons[bit].name,
                 BINDING_FIELDS[column].name);
}

/* What the file leaves out keeps its default. */
static bool take_bindings(const TuningDraft *draft, Bindings *bindings, Problems *problems) {
    bool fine = true;
    for (int i = 0; GAME.buttons[i / BIND_COLUMNS].name; i++) {
        int bit = i / BIND_COLUMNS, column = i % BIND_COLUMNS;
        Leaf leaf;
        if (!tuning_find(&RULES, &draft->values, key_of(bit, column).text, &leaf) ||
            !draft->origins[leaf.index].turn)
            continue;
        Words name = field_text(&leaf, &draft->values);
        if (!binding_is_known(name.text, (BindColumn)column))
            fine = fail(problems, draft->origins[leaf.index].place, "there is no %s named '%s'",
                        column_is_pad((BindColumn)column) ? "pad control" : "key", name.text);
        memcpy(bindings->of[bit].names[column], name.text, strlen(name.text) + 1);
    }
    return fine;
}

bool settings_read(Settings *settings, const char *path, Problems *problems) {
    TuningDraft draft;
    Bindings bindings = bindings_usual(GAME.buttons);
    tuning_begin(&draft, &RULES);
    if (!tuning_read(&draft, path, problems) || !take_bindings(&draft, &bindings, problems))
        return false;
    memcpy(&settings->options, &draft.values, sizeof(Options));
    settings->bindings = bindings;
    return true;
}

Settings settings_load(const char *folder, Problems *problems) {
    Settings settings = {.bindings = bindings_usual(GAME.buttons),
                         .file = stored_in(folder, SETTINGS_FILE)};
    Problems flaws = {0};
    fields_reset(OPTION_FIELDS, &settings.options);
    if (stored_exists(&settings.file) && !settings_read(&settings, settings.file.path.text, &flaws))
        stored_keep_aside(&settings.file, &flaws, problems);
    problems_clear(&flaws);
    return settings;
}

/* Starts a section where the key's is not that of the one before. */
static void write_value(FILE *file, Words *section, const char *key, const char *value) {
    const char *dot = strrchr(key, '.');
    Words own = words("%.*s", (int)(dot - key), key);
    if (!text_is(own.text, section->text)) fprintf(file, "\n[%s]\n", own.text);
    *section = own;
    fprintf(file, "%s = %s\n", dot + 1, value);
}

bool settings_save(Settings *settings, Problems *problems) {
    FILE *file = stored_begin(&settings->file, problems);
    if (!file) return false;
    Words section = {""};
    fprintf(file, "[file]\nversion = %d\n", SETTINGS_VERSION);
    for (FieldWalk walk = field_walk(OPTION_FIELDS); field_next(&walk);)
        write_value(file, &section, walk.leaf.name,
                    field_text(&walk.leaf, &settings->options).text);
    for (int bit = 0; GAME.buttons[bit].name; bit++)
        for (int column = 0; column < BIND_COLUMNS; column++)
            write_value(file, &section, key_of(bit, column).text,
                        words("\"%s\"", settings->bindings.of[bit].names[column]).text);
    return stored_finish(&settings->file, file, problems);
}
