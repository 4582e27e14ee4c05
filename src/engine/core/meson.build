core_sources = files(
  'arena.c',
  'atomic_file.c',
  'byte_codec.c',
  'ease.c',
  'field.c',
  'folder_walk.c',
  'hash_map.c',
  'maths.c',
  'os.c',
  'path.c',
  'problems.c',
  'text.c',
)
