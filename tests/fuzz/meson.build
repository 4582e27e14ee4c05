foreach name : ['map', 'replay', 'sheet', 'tuning'] + (has_dungeon ? ['wing'] : [])
  source = [f'fuzz_@name@.c', '../support/sketch.c']
  if get_option('fuzz')
    executable(f'fuzz_@name@', source,
      include_directories: '..', dependencies: [game, modules], link_args: '-fsanitize=fuzzer')
  else
    # Never built, but it tells clang-tidy how the file is compiled.
    static_library(f'fuzz_@name@', source,
      include_directories: '..', dependencies: [game, modules], build_by_default: false)
  endif
endforeach
