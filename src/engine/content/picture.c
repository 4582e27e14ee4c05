#include "content/picture.h"

#include <stdlib.h>
#include <string.h>

bool colour_from_text(const char *text, Colour *colour) {
    const char *digits = text + (*text == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && length != 8)) return false;
    unsigned long bits = strtoul(digits, NULL, 16);
    *colour = (Colour){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits,
                       length == 8 ? (uint8_t)(bits >> 24) : 255};
    return true;
}
