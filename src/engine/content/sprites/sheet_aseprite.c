/* Reads an .aseprite file into a Sheet, as if it had been exported with its frames trimmed. */
#include "content/aseprite/ase_picture.h"
#include "content/sprites/sheet_formats.h"

static void add_frames(Sheet *sheet, const AsePicture *picture) {
    const AseFile *file = &picture->file;
    for (int i = 0; i < file->frames.count; i++) {
        const AseDrawing *drawing = picture->by_frame.items[i];
        PixelRect area = drawing->whole.area;
        *LIST_PUSH(&sheet->arena, &sheet->frames) = (Frame){
            .source = {drawing->x, drawing->y, area.width, area.height},
            .corner = {area.x - file->width / 2.0, area.y - file->height},
            .canvas = {file->width, file->height},
            .milliseconds = file->frames.items[i].milliseconds,
        };
    }
}

/* Aseprite opens a file whose tag runs past the last frame, so such a tag is only cut short. */
static void add_clip(Sheet *sheet, Clip tag, FileLocation location, Problems *problems) {
    int last = sheet->frames.count - 1;
    if (tag.from > tag.to || tag.to > last)
        warn(problems, location, "tag '%s' runs from frame %d to %d, but the frames are 1 to %d",
             tag.name, tag.from + 1, tag.to + 1, last + 1);
    tag.to = lesser_int(tag.to, last);
    tag.from = lesser_int(tag.from, tag.to);
    tag.name = arena_text(&sheet->arena, tag.name);
    *LIST_PUSH(&sheet->arena, &sheet->clips) = tag;
}

void sheet_read_aseprite(Sheet *sheet, Bytes bytes, FileLocation location, Problems *problems) {
    AsePicture picture;
    if (ase_picture_plan(&picture, bytes, location.file, true, problems)) {
        const AseFile *file = &picture.file;
        sheet->image = (Image){.path = location.file, .named_at = location, .has_all_frames = true};
        add_frames(sheet, &picture);
        for (int i = 0; i < file->tags.count; i++)
            add_clip(sheet, file->tags.items[i], location, problems);
        int *numbers = ARENA_NEW(&picture.arena, int, file->frames.count);
        for (int i = 0; i < file->frames.count; i++) numbers[i] = i;
        slices_apply(file->slices, sheet, numbers, location, problems);
    }
    arena_free(&picture.arena);
}
