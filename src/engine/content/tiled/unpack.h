/* Base64, then zlib, gzip or zstd. The result is handed over in pieces, so data that inflates
 * beyond its declared size is stopped after one piece too many. */
#pragma once

#include "core/text.h"

/* Every piece but the last is a multiple of four bytes. Returns false to stop. */
typedef bool UnpackSink(void *context, const unsigned char *bytes, size_t size);

/* Inflates zlib or gzip data into `sink`. Returns what is wrong with it, or an empty text. */
ShortText unpack_zlib(const unsigned char *bytes, size_t size, UnpackSink *sink, void *context);

/* Decodes and decompresses `text` into `sink`. `compression` is "zlib", "gzip", "zstd" or "".
 * Returns what is wrong with the data, or an empty text. */
ShortText unpack_base64(const char *text, const char *compression, UnpackSink *sink, void *context);
