/* The `check` command: finds the files, and hands each to the reader of its kind. */
#include "cli/check/check.h"

#include <limits.h>
#include <string.h>

#include "app/save_fit.h"
#include "cli/check/findings.h"
#include "cli/commands.h"
#include "config.h"
#include "content/aseprite/ase_file.h"
#include "content/dialogue.h"
#include "content/json.h"
#include "content/languages/catalog.h"
#include "content/tiled/tiled.h"
#include "content/worlds/map_loader.h"
#include "platform/audio.h"
#include "platform/graphics/canvas.h"
#include "platform/graphics/verify.h"
#include "platform/rendering/cues.h"
#include "replay/playback.h"
#include "saves/progress.h"
#include "saves/settings.h"
#include "sim/inspect.h"

typedef struct Checker {
    App *app;
    Findings findings;
    int files;
    bool has_bad_input; /* an error other than those that are found by playing a level */
    Audio audio;        /* opened when the first sound or music file is checked */
    bool has_tried_audio;

    RoomIndex rooms;
    FileNames rooms_to_check; /* of a world that was named by itself */

    Arena arena;
    NeededFiles needed; /* the files that the assets must have */
    bool *is_checked;   /* one flag for each item of `needed` */
} Checker;

/* ---- Where a file is ---- */

/* The path with links in its folder resolved, so that paths can be compared. The file itself may be
 * a link, or missing. */
static Path canonical_path(const char *path) {
    return path_join(os_real_path(path_beside(path, ".").text).text, path_name(path));
}

static bool is_within(const char *real_path, const char *folder) {
    Path prefix = path_join(os_real_path(folder).text, "");
    return strncmp(path_join(real_path, "").text, prefix.text, strlen(prefix.text)) == 0;
}

static bool is_in_assets(const App *app, const char *path, const char *folder) {
    return is_within(canonical_path(path).text, path_join(app->assets.text, folder).text);
}

static Path needed_path(const Checker *checker, int index) {
    return path_join(checker->app->assets.text, checker->needed.items[index].name);
}

/* The file's index in `needed`, or -1. */
static int find_needed(const Checker *checker, const char *path) {
    for (int i = 0; i < checker->needed.count; i++)
        if (strcmp(path_name(checker->needed.items[i].name), path_name(path)) == 0 &&
            strcmp(canonical_path(needed_path(checker, i).text).text, canonical_path(path).text) ==
                0)
            return i;
    return -1;
}

/* ---- What kind of file it is ---- */

static const FileCheck *find_module_check(const App *app, const char *path) {
    for (EACH_MODULE(app, module))
        for (const FileCheck *each = (*module)->file_checks; each && each->name; each++)
            if (*each->name == '.' ? text_ends_with(path, each->name)
                                   : text_is(path_name(path), each->name))
                return each;
    return NULL;
}

static FileKind kind_by_name(const App *app, const char *path, bool is_named) {
    static const char *const TILED[] = {".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", NULL};
    const char *dot = strrchr(path_name(path), '.');
    if (!dot) dot = "";
    if (address_is_in_ldtk(path) && *address_suffix(path)) return FILE_LDTK_LEVEL;
    if (text_is(dot, LDTK_LEVEL_ENDING) && is_named) return FILE_LDTK_LEVEL;
    /* LDtk's own backups are copies whose relative paths lead nowhere. */
    if (text_is(dot, LDTK_ENDING))
        return is_named || !strstr(path, "/backups/") ? FILE_WORLD : FILE_OTHER;
    if (text_index(dot, TILED) >= 0) return FILE_TILED;
    if (text_is(dot, WORLD_ENDING)) return FILE_WORLD;
    if (text_is(dot, DIALOGUE_ENDING)) return FILE_DIALOGUE;
    if (saved_game_is_named(path)) return FILE_SAVED_GAME;
    if (text_is(path_name(path), TILED_PROJECT_FILE)) return FILE_TILED_PROJECT;
    if (text_is(path_name(path), CUES_FILE)) return FILE_CUES;
    if (text_is(path_name(path), UPGRADES_FILE)) return FILE_UPGRADES;
    if (text_is(path_name(path), SETTINGS_FILE)) return FILE_SETTINGS;
    if (text_is(path_name(path), PROGRESS_FILE)) return FILE_PROGRESS;
    if (find_module_check(app, path)) return FILE_OF_A_MODULE;
    if (text_is(dot, PO_ENDING)) return FILE_TRANSLATION;
    if (text_lists(".ttf, .otf, .ttc", dot) && is_named) return FILE_OUTLINE_FONT;
    if (text_is(dot, ".ini")) return FILE_TUNING;
    if (text_is(dot, ".replay")) return FILE_REPLAY;
    if (ase_is_named(path)) return FILE_ASK_ITS_CONTENT;
    if (text_is(dot, ".png") && is_named) return FILE_PICTURE;
    if (text_is(dot, ".wav") && (is_named || is_in_assets(app, path, "sounds"))) return FILE_SOUND;
    if (text_is(dot, ".ogg") && (is_named || is_in_assets(app, path, "music"))) return FILE_MUSIC;
    return is_named || text_is(dot, ".json") || text_is(dot, ".xml") ? FILE_ASK_ITS_CONTENT
                                                                     : FILE_OTHER;
}

/* Tells the kind by a word that such files always contain, so that even a broken file goes to the
 * right reader. */
static FileKind kind_by_content(const App *app, const char *path, Bytes bytes) {
    const char *text = bytes.data;
    /* Adobe's palettes also end in .ase. */
    if (ase_is_named(path)) return text_starts_with(text, "ASEF") ? FILE_OTHER : FILE_SHEET;
    if (strstr(text, "tilewidth") || strstr(text, "\"tilelayer\"") || strstr(text, "<template"))
        return FILE_TILED;
    if (text_ends_with(path, ".json") && is_in_assets(app, path, "sprites")) return FILE_SHEET;
    if (!json_looks_like(bytes)) return strstr(text, REPLAY_MAGIC) ? FILE_REPLAY : FILE_OTHER;
    /* No word can be matched in UTF-16, so the sheet reader gets such a file, and reports its
     * encoding. */
    if (strstr(text, "\"frames\"") || json_is_wide(bytes)) return FILE_SHEET;
    return strstr(text, "\"template\"") ? FILE_TILED : FILE_OTHER;
}

/* ---- Reading a file ---- */

static void check_sheet(App *app, Bytes bytes, const char *path) {
    if (is_in_assets(app, path, "sprites")) sheet_warn_of_unused_files(path, &app->problems);
    Sheet *sheet = sheet_parse(bytes, path, &app->problems);
    if (!sheet) return;
    verify_sheet_picture(sheet, &app->problems);
    inspect_sheet_tags(app->game, path_stem(path).text, sheet,
                       world_tuning_of(&app->tuning.values)->aliases, &app->problems);
    sheet_free(sheet);
}

static void check_audio(Checker *checker, FileKind kind, const char *path) {
    if (!checker->has_tried_audio) audio_open_silent(&checker->audio, &checker->app->problems);
    checker->has_tried_audio = true;
    if (kind == FILE_SOUND) audio_verify_sound(&checker->audio, path);
    else audio_verify_music(&checker->audio, path);
}

static void check_tuning_or_replay(App *app, FileKind kind, const char *path) {
    FILE *file = os_open(path, NO_LOCATION, &app->problems);
    if (!file) return;
    TuningDraft draft = app->tuning;
    memset(draft.origins, 0, sizeof draft.origins); /* so that only this file is blamed */
    if (kind == FILE_REPLAY) {
        playback_check(app_playback_setup(app), file, path, &app->problems);
    } else {
        tuning_read_stream(&draft, file, path, &app->problems);
        tuning_check(&draft, &app->problems);
    }
    fclose(file);
}

static void check_upgrades(App *app, const char *path) {
    Upgrades *upgrades = memory_resize(NULL, sizeof *upgrades);
    upgrades_read(upgrades, path, &app->game->tuning, &app->tuning.values, true, &app->problems);
    free(upgrades);
}

static void check_cues(App *app, const char *path) {
    Cues cues = {0};
    cues_read(&cues, path, &app->problems);
    for (int i = 0; i < cues.count; i++) {
        const Cue *cue = cues_at(&cues, i);
        check_asset_exists(app, "sounds", cue->sound, ".wav", location_in(path, 0));
        if (!text_is(cue->music, NO_MUSIC))
            check_asset_exists(app, "music", cue->music, ".ogg", location_in(path, 0));
    }
}

static void check_settings(App *app, const char *path) {
    Settings settings = settings_default(app->game, app->game_app->settings);
    settings_read(&settings, path, &app->problems);
}

static void check_saved_game(App *app, const char *path) {
    SavedGame game;
    if (saved_game_read(&game, path, &app->problems))
        level_free(save_fit(app, &game, path, &(int){0}));
    saved_game_free(&game);
}

/* Hands the file to the reader of its kind. Returns how many errors were found by playing it. */
static int read_file(Checker *checker, FileKind kind, const char *path, Bytes bytes) {
    App *app = checker->app;
    Problems *problems = &app->problems;
    switch (kind) {
    case FILE_TILED:
    case FILE_FIRST_LEVEL:
        return check_tiled(app, bytes, path, kind == FILE_FIRST_LEVEL, &checker->rooms);
    case FILE_WORLD: checker->rooms_to_check = check_world(app, path, &checker->arena); break;
    case FILE_LDTK_LEVEL: return check_ldtk_level(app, path);
    case FILE_DIALOGUE: dialogue_parse(&checker->arena, bytes, path, problems); break;
    case FILE_SAVED_GAME: check_saved_game(app, path); break;
    case FILE_TILED_PROJECT: json_decref(json_parse(bytes, path, problems)); break;
    case FILE_SHEET: check_sheet(app, bytes, path); break;
    case FILE_PICTURE: SDL_FreeSurface(surface_load(&(Image){.path = path}, problems)); break;
    case FILE_SOUND:
    case FILE_MUSIC: check_audio(checker, kind, path); break;
    case FILE_TUNING:
    case FILE_REPLAY: check_tuning_or_replay(app, kind, path); break;
    case FILE_UPGRADES: check_upgrades(app, path); break;
    case FILE_CUES: check_cues(app, path); break;
    case FILE_TRANSLATION: check_translation(app, path); break;
    case FILE_OUTLINE_FONT: check_outline_font(app, path); break;
    case FILE_SETTINGS: check_settings(app, path); break;
    case FILE_PROGRESS:
        json_decref(progress_read(path, app->game_app->record_counts, problems));
        break;
    case FILE_OF_A_MODULE: find_module_check(app, path)->check(app, path); break;
    default:
        fail(problems, location_in(path, 0), "%s",
             bytes.data && json_is_wide(bytes) ? TEXT_NOT_UTF8
                                               : "this is no Tiled or LDtk file, Aseprite sheet, "
                                                 "tuning (.ini), replay, picture or sound");
    }
    if (!problems->errors && kind != FILE_WORLD) check_texts(app, path, NULL);
    return 0;
}

static void take_problems(Checker *checker, int found_by_playing) {
    checker->has_bad_input |= checker->app->problems.errors > found_by_playing;
    findings_take(&checker->findings, &checker->app->problems);
}

/* In a folder, a file of no known kind is passed over. One that was asked for by name is an error.
 */
static void check_file(Checker *checker, const char *path, bool is_named) {
    App *app = checker->app;
    take_problems(checker, 0); /* errors from listing the folder are not this file's */
    int needed = find_needed(checker, path);
    if (needed >= 0) checker->is_checked[needed] = true;
    FileKind kind =
        needed >= 0 ? checker->needed.items[needed].kind : kind_by_name(app, path, is_named);
    bool is_read_whole = kind == FILE_TILED || kind == FILE_FIRST_LEVEL ||
                         kind == FILE_TILED_PROJECT || kind == FILE_SHEET ||
                         kind == FILE_DIALOGUE || kind == FILE_ASK_ITS_CONTENT;
    Arena arena = {0};
    Bytes bytes = is_read_whole ? os_read(&arena, path, NO_LOCATION, &app->problems) : (Bytes){0};
    if (bytes.data && kind == FILE_ASK_ITS_CONTENT) kind = kind_by_content(app, path, bytes);
    if (kind != FILE_OTHER || is_named) {
        int found_by_playing =
            bytes.data || !is_read_whole ? read_file(checker, kind, path, bytes) : 0;
        printf("%s %s\n", app->problems.errors ? "FAIL" : "ok", path);
        checker->files++;
        take_problems(checker, found_by_playing);
    }
    arena_free(&arena);
}

/* A world that is named by itself brings its rooms with it. So does an LDtk project in a folder,
 * since its levels are no files. */
static void check_with_rooms(Checker *checker, const char *path, bool is_named) {
    checker->rooms_to_check = (FileNames){0};
    check_file(checker, path, is_named);
    FileNames rooms = checker->rooms_to_check;
    if (rooms.count && is_named)
        checker->rooms.named_folder = arena_text(&checker->arena, path_beside(path, ".").text);
    for (int i = 0; i < rooms.count; i++)
        if (is_named || address_is_in_ldtk(path)) check_file(checker, rooms.items[i], true);
}

/* ---- Folders ---- */

static void check_found_file(void *checker, const char *path) {
    check_with_rooms(checker, path, false);
}

static void check_folder(Checker *checker, const char *folder) {
    App *app = checker->app;
    int files = checker->files;
    os_each_file(folder, check_found_file, checker, &app->problems);
    /* The needed files that belong in this folder, and that the walk did not come upon. */
    bool holds_assets = is_within(os_real_path(app->assets.text).text, folder);
    for (int i = 0; i < checker->needed.count; i++) {
        Path path = needed_path(checker, i);
        if (!checker->is_checked[i] &&
            (holds_assets || is_within(canonical_path(path.text).text, folder)))
            check_file(checker, path.text, true);
    }
    if (checker->files == files)
        fail(&app->problems, location_in(folder, 0),
             "nothing to check: this folder holds no Tiled or LDtk file, Aseprite sheet, tuning "
             "(.ini), "
             "replay or save");
}

/* Files are checked against these assets from now on, as `play --assets` would use them. */
static void use_assets(Checker *checker, Path assets) {
    App *app = checker->app;
    if (checker->needed.count && strcmp(app->assets.text, assets.text) == 0) return;
    app->assets = assets;
    if (app_read_tuning(app)) tuning_check(&app->tuning, &app->problems);
    checker->needed = check_list_needed_files(app, &checker->arena);
    checker->is_checked = ARENA_NEW(&checker->arena, bool, checker->needed.count);
}

static Status run(App *app) {
    Checker checker = {.app = app};
    const Path usual_assets = app->assets;
    problems_clear(&app->problems); /* use_assets reads the tuning again, and reports its errors */
    for (int i = 0; i < app->operand_count; i++) {
        const char *path = app->operands[i];
        use_assets(&checker, check_looks_like_assets(path) ? path_join("", path) : usual_assets);
        checker.rooms.named_folder = os_is_folder(path) ? path : NULL;
        if (os_is_folder(path)) check_folder(&checker, path);
        else check_with_rooms(&checker, path, true);
        room_index_free(&checker.rooms);
        take_problems(&checker, 0);
    }
    audio_close(&checker.audio);

    Findings *findings = &checker.findings;
    findings_print(findings);
    printf("files: %d, errors: %d, warnings: %d\n", checker.files, findings->errors,
           findings->warnings);
    Status status = checker.has_bad_input ? STATUS_BAD_INPUT
                    : findings->errors    ? STATUS_CHECK_FAILED
                                          : STATUS_OK;
    arena_free(&findings->arena);
    arena_free(&checker.arena);
    return status;
}

const CliCommand CHECK_COMMAND = {
    .name = "check",
    .operands = "PATH... ",
    .help = "Report every problem in levels, tilesets, sheets, tuning, translations, replays, "
            "saves, or folders.",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .run = run,
    .tolerates_bad_tuning = true,
};
