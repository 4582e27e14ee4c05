/* The tile that LDtk shows for an entity, fitted to the entity in each of LDtk's ways. As with a
 * tile object in Tiled, it is not drawn if the entity's class is one of the game's. */
#include "content/ldtk/reader.h"

typedef struct EntityPicture {
    LdtkReader *reader;
    Layer *layer;
    const Object *entity;
    Image image;
    double opacity;
} EntityPicture;

static void add(const EntityPicture *picture, Vec2 from, Vec2 size, Box box) {
    if (size.x < 1 || size.y < 1 || box.max.x <= box.min.x || box.max.y <= box.min.y) return;
    Object *object = ldtk_add_picture(
        picture->reader, picture->layer, picture->image,
        (PixelRect){(int)from.x, (int)from.y, (int)lround(size.x), (int)lround(size.y)}, box);
    object->id = picture->entity->id;
    object->class = picture->entity->class;
    object->opacity = picture->opacity;
}

static Box box_from(Vec2 corner, Vec2 size) { return (Box){corner, vec_add(corner, size)}; }

/* Covers `box` with copies of a part, and crops the last ones. */
static void add_repeated(const EntityPicture *picture, Box part, Box box) {
    Vec2 step = box_size(part), room = box_size(box);
    if (step.x < 1 || step.y < 1 || room.x < 1 || room.y < 1) return;
    for (int row = 0; row * step.y < room.y && !picture->reader->gave_up; row++) {
        for (int column = 0; column * step.x < room.x && !picture->reader->gave_up; column++) {
            Vec2 at = vec(column * step.x, row * step.y),
                 size = vec(lesser(step.x, room.x - at.x), lesser(step.y, room.y - at.y));
            add(picture, part.min, size, box_from(vec_add(box.min, at), size));
        }
    }
}

/* One of the nine cells that four borders cut a box into. */
static Box ninth_of(Box box, Vec2 top_left, Vec2 bottom_right, int column, int row) {
    const Vec2 cuts[] = {box.min, vec_add(box.min, top_left), vec_sub(box.max, bottom_right),
                         box.max};
    return (Box){{cuts[column].x, cuts[row].y}, {cuts[column + 1].x, cuts[row + 1].y}};
}

static void add_nine_slice(const EntityPicture *picture, const json_t *definition, Box part,
                           Box box) {
    LdtkPlace place = picture->reader->place;
    Vec2 up_right = ldtk_pair(place, definition, "nineSliceBorders", 0),
         down_left = ldtk_pair(place, definition, "nineSliceBorders", 2);
    Vec2 near = vec(down_left.y, up_right.x), far = vec(up_right.y, down_left.x);
    for (int i = 0; i < 9; i++)
        add_repeated(picture, ninth_of(part, near, far, i % 3, i / 3),
                     ninth_of(box, near, far, i % 3, i / 3));
}

/* The modes that keep the tile's shape. What is left of it is lined up at the entity's pivot. */
static void add_scaled(const EntityPicture *picture, const char *mode, Vec2 pivot, Box part,
                       Box box) {
    Vec2 size = box_size(part), room = box_size(box);
    double across = room.x / size.x, down = room.y / size.y;
    double scale = text_is(mode, "FitInside") ? lesser(across, down)
                   : text_is(mode, "Cover")   ? greater(across, down)
                                              : 1;
    if (scale <= 0) return;
    Vec2 shown = text_is(mode, "FullSizeUncropped")
                     ? size
                     : vec(lesser(size.x, room.x / scale), lesser(size.y, room.y / scale));
    Vec2 cropped = vec_sub(size, shown), spare = vec_along(room, shown, -scale);
    add(picture, vec_add(part.min, vec(cropped.x * pivot.x, cropped.y * pivot.y)), shown,
        box_from(vec_add(box.min, vec(spare.x * pivot.x, spare.y * pivot.y)),
                 vec_scale(shown, scale)));
}

void ldtk_add_entity_picture(LdtkReader *reader, Layer *layer, const json_t *entity,
                             Object *object) {
    LdtkPlace place = {reader->place.problems, object->location};
    const json_t *tile = json_object_get(entity, "__tile"),
                 *definition =
                     ldtk_definition(reader->project, ENTITY_DEFINITION, entity, "defUid"),
                 *tileset =
                     ldtk_definition(reader->project, TILESET_DEFINITION, tile, "tilesetUid");
    bool is_old = json_object_get(tile, "srcRect"); /* as written before LDtk 1.0 */
    Vec2 from = is_old ? ldtk_pair(place, tile, "srcRect", 0) : ldtk_point(place, tile, "x", "y"),
         size = is_old ? ldtk_pair(place, tile, "srcRect", 2) : ldtk_point(place, tile, "w", "h"),
         pivot = ldtk_pair(place, entity, "__pivot", 0);
    if (*ldtk_text(tileset, "embedAtlas"))
        object->icon_colour = ldtk_colour(entity, "__smartColor");
    if (!*ldtk_text(tileset, "relPath") || size.x < 1 || size.y < 1) return;
    EntityPicture picture = {reader, layer, object, ldtk_image(reader, tileset, "relPath"),
                             ldtk_number(place, definition, "tileOpacity", 1, 0, 1)};
    Box part = box_from(from, size), box = box_from(object->position, object->size);
    const char *mode = ldtk_text(definition, "tileRenderMode");
    if (text_is(mode, "Stretch")) add(&picture, part.min, size, box);
    else if (text_is(mode, "Repeat")) add_repeated(&picture, part, box);
    else if (text_is(mode, "NineSlice")) add_nine_slice(&picture, definition, part, box);
    else add_scaled(&picture, mode, vec(clamp(pivot.x, 0, 1), clamp(pivot.y, 0, 1)), part, box);
}
