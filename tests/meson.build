support = declare_dependency(
  include_directories: '.',
  dependencies: [engine, cmocka],
  link_with: static_library('support',
    'support/maps.c', 'support/rig.c', 'support/sketch.c', 'support/test.c', 'support/toy_game.c',
    dependencies: [engine, cmocka]))

# Each is a program, from FOLDER/test_NAME.c.
unit_tests = {
  'core': ['field', 'maths'],
  'motion': ['burst', 'run'],
  'content': ['sheet', 'tiled', 'tuning'],
  'physics': ['bodies', 'flight', 'geometry'],
  'sim': ['animator', 'shots', 'shots_at_random', 'snapshot', 'world'],
  'game': ['combat', 'crates', 'dashing', 'ground', 'hero_sheet', 'joints', 'jumping', 'lifts',
           'measure', 'soak', 'tuning'],
  'replay': ['playback'],
  'platform': ['devices', 'drawing', 'shots', 'timing'],
}
needs = {'game': [game], 'platform': [platform]}

# These do more of the same in the long suite.
also_long = ['game/soak', 'sim/shots_at_random']
# Some tests make thousands of worlds. Unless glibc keeps their memory, most of the time is paging.
unit_env = ['CMOCKA_MESSAGE_OUTPUT=TAP', 'MALLOC_TRIM_THRESHOLD_=100000000',
            'MALLOC_MMAP_THRESHOLD_=30000000']
tap = {'protocol': 'tap', 'workdir': meson.project_source_root()}

foreach folder, names : unit_tests
  foreach name : names
    tests = executable(f'test_@folder@_@name@', folder / f'test_@name@.c',
      dependencies: [support, needs.get(folder, [])])
    test(folder / name, tests, env: unit_env, timeout: 100, kwargs: tap)
    if also_long.contains(folder / name)
      test(folder / name + ' at length', tests, suite: 'long',
        env: unit_env + ['TEST_LONG=1'], timeout: 800, kwargs: tap)
    endif
  endforeach
endforeach

foreach script : ['test_layers.sh', 'app/test_commands.sh', 'app/test_files.sh', 'app/test_window.sh']
  test(script.replace('test_', '').replace('.sh', ''), find_program(script),
    args: program.full_path(), depends: program, timeout: 200, kwargs: tap)
endforeach

foreach name : ['grove', 'meadow']
  test('replays' / name, program, args: ['replay', files(f'replays/@name@.replay')])
endforeach

executable('benchmarks', 'bench/bullets.c', 'bench/loading.c', 'bench/main.c', 'bench/running.c',
  'bench/scene.c', 'support/sketch.c', dependencies: [game, platform])

subdir('fuzz')
