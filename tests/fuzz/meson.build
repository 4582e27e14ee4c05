# The engine's targets play the toy. Those that the modules put in `fuzz_targets` get the game.
all_fuzz_targets = {}
foreach name : ['aseprite', 'dialogue', 'ldtk', 'map', 'po', 'replay', 'save', 'sheet', 'tuning', 'world']
  all_fuzz_targets += {name: [files(f'fuzz_@name@.c'), [toy], ['-DFUZZ_THE_TOY']]}
endforeach
foreach name, sources : fuzz_targets
  all_fuzz_targets += {name: [sources, [game, modules], []]}
endforeach

foreach name, target : all_fuzz_targets
  settings = {'include_directories': '..', 'dependencies': target[1], 'c_args': target[2]}
  if get_option('fuzz')
    executable(f'fuzz_@name@', target[0], '../support/sketch.c', link_with: toy_game,
      link_args: '-fsanitize=fuzzer', kwargs: settings)
  else
    # Never built, but it tells clang-tidy how the file is compiled.
    static_library(f'fuzz_@name@', target[0], build_by_default: false, kwargs: settings)
  endif
endforeach
