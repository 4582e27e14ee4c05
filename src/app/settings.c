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
static void take_bindings(const TuningDraft *draft, Bindings *bindings, Problems *problems) {
    for (int i = 0; GAME.buttons[i / BIND_COLUMNS].name; i++) {
        int bit = i / BIND_COLUMNS, column = i % BIND_COLUMNS;
        Leaf leaf;
        if (!tuning_find(&RULES, &draft->values, key_of(bit, column).text, &leaf) ||
            !draft->origins[leaf.index].turn)
            continue;
        Words name = field_text(&leaf, &draft->values);
        if (binding_is_known(name.text, (BindColumn)column))
            memcpy(bindings->of[bit].names[column], name.text, strlen(name.text) + 1);
        else
            fail(problems, draft->origins[leaf.index].place, "there is no %s named '%s'",
                 column_is_pad((BindColumn)column) ? "pad control" : "key", name.text);
    }
}

bool settings_read(Settings *settings, const char *path, Problems *problems) {
    TuningDraft draft;
    tuning_begin(&draft, &RULES);
    tuning_read(&draft, path, problems);
    if (draft.has_unusable_file) return false;
    memcpy(&settings->options, &draft.values, sizeof(Options));
    settings->bindings = bindings_usual(GAME.buttons);
    take_bindings(&draft, &settings->bindings, problems);
    return true;
}

/* Returns whether there is a file that can be used. One that cannot is kept aside. */
static bool check_stored(Stored *file, Problems *problems) {
    Problems flaws = {0};
    bool is_usable = stored_exists(file) && settings_read(&(Settings){0}, file->path.text, &flaws);
    if (!is_usable && flaws.errors) stored_keep_aside(file, &flaws, problems);
    problems_clear(&flaws);
    return is_usable;
}

static void note_saved(Settings *settings) {
    settings->saved_options = settings->options;
    settings->saved_bindings = settings->bindings;
}

Settings settings_load(const char *folder, Problems *problems) {
    Settings settings = {.bindings = bindings_usual(GAME.buttons),
                         .file = stored_in(folder, SETTINGS_FILE)};
    fields_reset(OPTION_FIELDS, &settings.options);
    if (check_stored(&settings.file, problems))
        settings_read(&settings, settings.file.path.text, problems);
    note_saved(&settings);
    return settings;
}

/* ---- Saving ---- */

/* Starts a section where the key's is not that of the one before. */
static void write_value(FILE *file, Words *section, const char *key, const char *value) {
    const char *dot = strrchr(key, '.');
    Words own = words("%.*s", (int)(dot - key), key);
    if (!text_is(own.text, section->text)) fprintf(file, "\n[%s]\n", own.text);
    *section = own;
    fprintf(file, "%s = %s\n", dot + 1, value);
}

static Words quoted_name(const Bindings *bindings, int bit, int column) {
    return words("\"%s\"", bindings->of[bit].names[column]);
}

static bool write_all(Settings *settings, Problems *problems) {
    AtomicFile atomic;
    if (!stored_begin(&settings->file, &atomic, problems)) return false;
    FILE *file = atomic.file;
    Words section = {""};
    fprintf(file, "[file]\nversion = %d\n", SETTINGS_VERSION);
    for (FieldWalk walk = field_walk(OPTION_FIELDS); field_next(&walk);)
        write_value(file, &section, walk.leaf.name,
                    field_text(&walk.leaf, &settings->options).text);
    for (int bit = 0; GAME.buttons[bit].name; bit++)
        for (int column = 0; column < BIND_COLUMNS; column++)
            write_value(file, &section, key_of(bit, column).text,
                        quoted_name(&settings->bindings, bit, column).text);
    return stored_finish(&settings->file, &atomic, problems);
}

static bool write_changes(const Settings *settings, Problems *problems) {
    const char *path = settings->file.path.text;
    for (FieldWalk walk = field_walk(OPTION_FIELDS); field_next(&walk);) {
        Words value = field_text(&walk.leaf, &settings->options);
        if (strcmp(value.text, field_text(&walk.leaf, &settings->saved_options).text) != 0 &&
            !tuning_save_value(path, walk.leaf.name, value.text, problems))
            return false;
    }
    for (int i = 0; GAME.buttons[i / BIND_COLUMNS].name; i++) {
        int bit = i / BIND_COLUMNS, column = i % BIND_COLUMNS;
        Words name = quoted_name(&settings->bindings, bit, column);
        if (strcmp(name.text, quoted_name(&settings->saved_bindings, bit, column).text) != 0 &&
            !tuning_save_value(path, key_of(bit, column).text, name.text, problems))
            return false;
    }
    return true;
}

bool settings_save(Settings *settings, Problems *problems) {
    int lock = stored_lock(&settings->file);
    bool is_saved = check_stored(&settings->file, problems) ? write_changes(settings, problems)
                                                            : write_all(settings, problems);
    os_unlock(lock);
    if (is_saved) note_saved(settings);
    return is_saved;
}
