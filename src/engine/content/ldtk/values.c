/* Typed access to the values of an LDtk file. */
#include "content/ldtk/reader.h"

double ldtk_number_in(LdtkPlace place, const json_t *value, const char *name, double fallback,
                      double min, double max) {
    if (!value || json_is_null(value)) return fallback;
    double number = json_number_value(value);
    if (json_is_number(value) && number >= min && number <= max) return number;
    fail(place.problems, place.location, "expected '%s' to be a number from %.10g to %.10g", name,
         min, max);
    return fallback;
}

double ldtk_number(LdtkPlace place, const json_t *owner, const char *key, double fallback,
                   double min, double max) {
    return ldtk_number_in(place, json_object_get(owner, key), key, fallback, min, max);
}

Vec2 ldtk_point(LdtkPlace place, const json_t *owner, const char *x, const char *y) {
    double first = ldtk_number(place, owner, x, 0, -MAX_COORDINATE, MAX_COORDINATE);
    return vec(first, ldtk_number(place, owner, y, 0, -MAX_COORDINATE, MAX_COORDINATE));
}

Vec2 ldtk_pair(LdtkPlace place, const json_t *owner, const char *key, size_t first) {
    const json_t *array = json_object_get(owner, key);
    double items[2];
    for (size_t i = 0; i < 2; i++)
        items[i] = ldtk_number_in(place, json_array_get(array, first + i), key, 0, -MAX_COORDINATE,
                                  MAX_COORDINATE);
    return vec(items[0], items[1]);
}

const char *ldtk_text(const json_t *owner, const char *key) {
    const char *text = json_string_value(json_object_get(owner, key));
    return text ? text : "";
}

Colour ldtk_colour(const json_t *owner, const char *key) {
    Colour colour;
    return colour_from_text(ldtk_text(owner, key), &colour) ? colour : (Colour){0};
}
