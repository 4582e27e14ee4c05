#include "cli/ldtk_project/blank_project.h"

#include <inttypes.h>

#include "cli/ldtk_project/definitions.h"
#include "core/hash.h"
#include "physics/collision/surface.h"

enum { GRID = 16, COLUMNS = 30, ROWS = 17, FLOOR_ROW = 14 };

static const char PROJECT[] =
    "{'__header__': {'fileType': 'LDtk Project JSON', 'app': 'LDtk', 'appVersion': '1.5.3'}, "
    "'jsonVersion': '1.5.3', 'appBuildId': 473703, 'nextUid': 0, 'identifierStyle': 'Free', 'toc': "
    "[], 'worldLayout': 'Free', 'worldGridWidth': 480, 'worldGridHeight': 272, "
    "'defaultLevelWidth': 480, 'defaultLevelHeight': 272, 'defaultPivotX': 0.5, 'defaultPivotY': "
    "1, "
    "'defaultGridSize': 16, 'defaultEntityWidth': 16, 'defaultEntityHeight': 16, 'bgColor': "
    "'#181226', 'defaultLevelBgColor': '#2C2447', 'minifyJson': false, 'externalLevels': false, "
    "'exportTiled': false, 'simplifiedExport': false, 'imageExportMode': 'None', 'exportLevelBg': "
    "true, 'pngFilePattern': null, 'backupOnSave': false, 'backupLimit': 10, 'backupRelPath': "
    "null, "
    "'levelNamePattern': 'Level_%idx', 'tutorialDesc': null, 'customCommands': [], 'flags': [], "
    "'defs': {'layers': [], 'entities': [], 'tilesets': [], 'enums': [], 'externalEnums': [], "
    "'levelFields': []}, 'levels': [], 'worlds': []}";
static const char LAYER[] =
    "{'doc': null, 'uiColor': null, 'gridSize': 16, 'guideGridWid': 0, 'guideGridHei': 0, "
    "'displayOpacity': 1, 'inactiveOpacity': 1, 'hideInList': false, 'hideFieldsWhenInactive': "
    "true, 'canSelectWhenInactive': true, 'renderInWorldView': true, 'pxOffsetX': 0, 'pxOffsetY': "
    "0, 'parallaxFactorX': 0, 'parallaxFactorY': 0, 'parallaxScaling': true, 'requiredTags': [], "
    "'excludedTags': [], 'autoTilesKilledByOtherLayerUid': null, 'uiFilterTags': [], "
    "'useAsyncRender': false, 'intGridValues': [], 'intGridValuesGroups': [], 'autoRuleGroups': "
    "[], "
    "'autoSourceLayerDefUid': null, 'tilesetDefUid': null, 'tilePivotX': 0, 'tilePivotY': 0, "
    "'biomeFieldUid': null}";
static const char LEVEL[] =
    "{'identifier': 'Level_0', 'worldX': 0, 'worldY': 0, 'worldDepth': 0, 'pxWid': 480, 'pxHei': "
    "272, '__bgColor': '#2C2447', 'bgColor': null, 'useAutoIdentifier': false, 'bgRelPath': null, "
    "'bgPos': null, 'bgPivotX': 0.5, 'bgPivotY': 0.5, '__smartColor': '#8B879A', '__bgPos': null, "
    "'externalRelPath': null, 'fieldInstances': [], 'layerInstances': [], '__neighbours': []}";
static const char LAYER_INSTANCE[] =
    "{'__cWid': 30, '__cHei': 17, '__gridSize': 16, '__opacity': 1, '__pxTotalOffsetX': 0, "
    "'__pxTotalOffsetY': 0, '__tilesetDefUid': null, '__tilesetRelPath': null, 'pxOffsetX': 0, "
    "'pxOffsetY': 0, 'visible': true, 'optionalRules': [], 'intGridCsv': [], 'autoLayerTiles': [], "
    "'seed': 1, 'overrideTilesetUid': null, 'gridTiles': [], 'entityInstances': []}";

/* In the form of a UUID. It need only differ from the others in the project. */
static json_t *new_iid(json_t *project) {
    uint64_t bits = hash_int(0, ldtk_take_uid(project));
    return json_string(
        text_format("%08" PRIx64 "-0000-4000-8000-%012" PRIx64, bits >> 32, hash_int(bits, 0) >> 16)
            .text);
}

/* Adds a layer behind the others, to the definitions and to the level. Returns the level's. */
static json_t *add_layer(json_t *project, json_t *level, const char *name, const char *type) {
    int uid = ldtk_take_uid(project);
    json_t *layer =
        json_pack("{ss ss ss si}", "__type", type, "identifier", name, "type", type, "uid", uid);
    json_object_update_new(layer, json_from_quoted(LAYER));
    json_array_append_new(json_object_get(json_object_get(project, "defs"), "layers"), layer);
    json_t *instance =
        json_pack("{ss ss so sO si}", "__identifier", name, "__type", type, "iid", new_iid(project),
                  "levelId", json_object_get(level, "uid"), "layerDefUid", uid);
    json_object_update_new(instance, json_from_quoted(LAYER_INSTANCE));
    json_array_append_new(json_object_get(level, "layerInstances"), instance);
    return instance;
}

static void add_value(json_t *values, const char *name) {
    static const char *const COLOURS[] = {"#797C9E", "#50FF78", "#FF3C3C", "#C8823C",
                                          "#3C82FF", "#B4F0FF", "#FFC94F", "#E6E6E6"};
    int count = (int)json_array_size(values);
    json_array_append_new(values, json_pack("{si ss ss sn si}", "value", count + 1, "identifier",
                                            name, "color", COLOURS[count % COUNT_OF(COLOURS)],
                                            "tile", "groupUid", 0));
}

static void add_collision(json_t *project, json_t *level, const Game *game) {
    json_t *cells = json_object_get(add_layer(project, level, "Surfaces", "IntGrid"), "intGridCsv");
    json_t *values =
        json_object_get(ldtk_find_definition(project, "layers", "Surfaces"), "intGridValues");
    for (int kind = 0; kind < SOLID_KIND_COUNT; kind++) add_value(values, SURFACE_CLASSES[kind]);
    for (const SurfaceType *type = game->surfaces; type && type->name; type++)
        add_value(values, type->name);
    for (int i = 0; i < COLUMNS * ROWS; i++)
        json_array_append_new(cells, json_integer(i / COLUMNS >= FLOOR_ROW ? SOLID_BLOCK + 1 : 0));
}

/* LDtk fills in the fields that an entity lacks when it opens the project. */
static void place(json_t *project, json_t *layer, const EntityType *type, int column) {
    const json_t *own = type ? ldtk_find_definition(project, "entities", type->name) : NULL;
    if (!own) return;
    int x = column * GRID + GRID / 2, y = FLOOR_ROW * GRID;
    json_array_append_new(
        json_object_get(layer, "entityInstances"),
        json_pack("{ss s[ii] s[ff] s[] sn sO so sO sO sO s[ii] s[] si si}", "__identifier",
                  type->name, "__grid", column, FLOOR_ROW - 1, "__pivot", 0.5, 1.0, "__tags",
                  "__tile", "__smartColor", json_object_get(own, "color"), "iid", new_iid(project),
                  "width", json_object_get(own, "width"), "height", json_object_get(own, "height"),
                  "defUid", json_object_get(own, "uid"), "px", x, y, "fieldInstances", "__worldX",
                  x, "__worldY", y));
}

json_t *ldtk_new_project(const App *app) {
    json_t *project = json_from_quoted(PROJECT), *level = json_from_quoted(LEVEL);
    json_object_set_new(project, "iid", new_iid(project));
    json_object_set_new(project, "dummyWorldIid", new_iid(project));
    json_object_set_new(level, "iid", new_iid(project));
    json_object_set_new(level, "uid", json_integer(ldtk_take_uid(project)));
    json_array_append_new(json_object_get(project, "levels"), level);
    ldtk_add_definitions(project, app);
    json_t *entities = add_layer(project, level, "Entities", "Entities");
    add_layer(project, level, "Tiles", "Tiles");
    add_collision(project, level, app->game);
    place(project, entities, app->game->types[0], 2);
    place(project, entities, game_first_exit(app->game), COLUMNS - 3);
    return project;
}
