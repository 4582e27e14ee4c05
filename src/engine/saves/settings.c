#include "saves/settings.h"

enum { SETTINGS_VERSION = 1 };

#define OPTION(name, member) FIELD_AS(name, Options, member)

static const Field OPTION_FIELDS[] = {
    {OPTION("text.language", language), .initial = SYSTEM_LANGUAGE, .meaning = "Language"},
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

static TuningRules rules_of(const Settings *settings) {
    return (TuningRules){settings->fields, sizeof(Options), .kinds = &BUTTON_KINDS,
                         .format = "settings", .version = SETTINGS_VERSION};
}

_Static_assert(sizeof(Options) <= TUNING_BYTES, "the options are read as a tuning");
_Static_assert(sizeof(Binding) <= KIND_BYTES, "a button's bindings are read as a kind");

static ShortText key_of(const Settings *settings, int bit, int column) {
    return text_format("%s.%s.%s", BUTTON_KINDS.section, game_button(settings->game, bit)->name,
                       BINDING_FIELDS[column].name);
}

/* What the file leaves out keeps its default. */
static void take_bindings(const TuningDraft *draft, Settings *settings, Problems *problems) {
    for (int i = 0; game_button(settings->game, i / BIND_COLUMNS); i++) {
        int bit = i / BIND_COLUMNS, column = i % BIND_COLUMNS;
        FieldLeaf leaf;
        if (!tuning_find(draft->rules, &draft->values, key_of(settings, bit, column).text, &leaf) ||
            !draft->origins[leaf.index].turn)
            continue;
        ShortText name = field_text(&leaf, &draft->values);
        if (binding_is_known(name.text, (BindColumn)column))
            memcpy(settings->bindings.of[bit].names[column], name.text, strlen(name.text) + 1);
        else
            fail(problems, draft->origins[leaf.index].location, "there is no %s named '%s'",
                 column_is_pad((BindColumn)column) ? "pad control" : "key", name.text);
    }
}

bool settings_read(Settings *settings, const char *path, Problems *problems) {
    TuningDraft draft;
    TuningRules rules = rules_of(settings);
    tuning_begin(&draft, &rules);
    tuning_read(&draft, path, problems);
    if (draft.has_unusable_file) return false;
    memcpy(&settings->options, &draft.values, sizeof(Options));
    settings->bindings = bindings_default(settings->game);
    take_bindings(&draft, settings, problems);
    return true;
}

/* Returns whether there is a settings file that can be used. An unusable file is renamed. */
static bool check_stored(Settings *settings, Problems *problems) {
    SaveFile *file = &settings->file;
    Settings scratch = *settings;
    Problems read_errors = {0};
    bool is_usable =
        save_file_exists(file) && settings_read(&scratch, file->path.text, &read_errors);
    if (!is_usable && read_errors.errors) save_file_move_aside(file, &read_errors, problems);
    problems_clear(&read_errors);
    return is_usable;
}

static void note_saved(Settings *settings) {
    settings->saved_options = settings->options;
    settings->saved_bindings = settings->bindings;
}

bool settings_check_fields(const Field *game_fields, Problems *problems) {
    for (FieldWalk walk = field_walk(game_fields); field_next(&walk);) {
        const FieldLeaf *leaf = &walk.leaf;
        if (!strchr(leaf->name, '.'))
            return fail(problems, NO_LOCATION,
                        "the game's setting '%s' needs a section, as in 'game.%s'", leaf->name,
                        leaf->name);
        if (leaf->offset + leaf->field->size > GAME_SETTINGS_BYTES)
            return fail(problems, NO_LOCATION, "the game's settings are over the limit of %d bytes",
                        GAME_SETTINGS_BYTES);
    }
    return true;
}

Settings settings_default(const Game *game, const Field *game_fields) {
    Settings settings = {game, .bindings = bindings_default(game)};
    settings.fields[0] = (Field){"", FIELD_STRUCT, 0, sizeof(Options), OPTION_FIELDS};
    if (game_fields) settings.fields[1] = (Field){FIELD_GROUP_AS("", Options, game, game_fields)};
    fields_reset(settings.fields, &settings.options);
    note_saved(&settings);
    return settings;
}

void settings_load(Settings *settings, const char *folder, Problems *problems) {
    settings->file = save_file_in(folder, SETTINGS_FILE);
    if (check_stored(settings, problems))
        settings_read(settings, settings->file.path.text, problems);
    note_saved(settings);
}

/* ---- Saving ---- */

/* Writes one key, after a [section] heading if its section differs from the previous key's. */
static void write_value(FILE *file, ShortText *section, const char *key, const char *value) {
    const char *dot = strrchr(key, '.');
    ShortText own = text_format("%.*s", (int)(dot - key), key);
    if (!text_is(own.text, section->text)) fprintf(file, "\n[%s]\n", own.text);
    *section = own;
    fprintf(file, "%s = %s\n", dot + 1, value);
}

static ShortText quoted_name(const Bindings *bindings, int bit, int column) {
    return text_format("\"%s\"", bindings->of[bit].names[column]);
}

static bool write_all(Settings *settings, Problems *problems) {
    AtomicFile atomic;
    if (!save_file_begin(&settings->file, &atomic, problems)) return false;
    FILE *file = atomic.file;
    ShortText section = {""};
    fprintf(file, "[file]\nversion = %d\n", SETTINGS_VERSION);
    for (FieldWalk walk = field_walk(settings->fields); field_next(&walk);)
        write_value(file, &section, walk.leaf.name,
                    field_text(&walk.leaf, &settings->options).text);
    for (int bit = 0; game_button(settings->game, bit); bit++)
        for (int column = 0; column < BIND_COLUMNS; column++)
            write_value(file, &section, key_of(settings, bit, column).text,
                        quoted_name(&settings->bindings, bit, column).text);
    return save_file_finish(&settings->file, &atomic, problems);
}

static bool write_changes(const Settings *settings, Problems *problems) {
    const char *path = settings->file.path.text;
    for (FieldWalk walk = field_walk(settings->fields); field_next(&walk);) {
        ShortText value = field_text(&walk.leaf, &settings->options);
        if (strcmp(value.text, field_text(&walk.leaf, &settings->saved_options).text) != 0 &&
            !tuning_save_value(path, walk.leaf.name, value.text, problems))
            return false;
    }
    for (int i = 0; game_button(settings->game, i / BIND_COLUMNS); i++) {
        int bit = i / BIND_COLUMNS, column = i % BIND_COLUMNS;
        ShortText name = quoted_name(&settings->bindings, bit, column);
        if (strcmp(name.text, quoted_name(&settings->saved_bindings, bit, column).text) != 0 &&
            !tuning_save_value(path, key_of(settings, bit, column).text, name.text, problems))
            return false;
    }
    return true;
}

bool settings_save(Settings *settings, Problems *problems) {
    int lock = save_file_lock(&settings->file);
    bool is_saved = check_stored(settings, problems) ? write_changes(settings, problems)
                                                     : write_all(settings, problems);
    os_unlock(lock);
    if (is_saved) note_saved(settings);
    return is_saved;
}
