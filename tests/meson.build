fs = import('fs')
has_solver = module_names.contains('solver')
has_dungeon = module_names.contains('dungeon')
has_net = module_names.contains('online')

# The whole game, with its `main` renamed so that a test can have its own.
app = declare_dependency(dependencies: [game, modules],
  link_with: static_library('whole_game', '../src/game/main.c', c_args: '-Dmain=game_main',
    dependencies: [game, modules]))

# Plain `meson test` and `meson dist` leave out the long suite.
add_test_setup('quick', exclude_suites: 'long', is_default: true)
add_test_setup('all')

support = declare_dependency(
  include_directories: '.',
  dependencies: [engine, cmocka],
  link_with: static_library('support',
    'support/maps.c', 'support/reel.c', 'support/rig.c', 'support/sketch.c', 'support/test.c',
    'support/toy_game.c', dependencies: [engine, cmocka]))

# Each is a program, from FOLDER/test_NAME.c. To drop one, delete its file.
unit_tests = {
  'core': ['field', 'maths'],
  'motion': ['burst', 'run'],
  'content': ['classes', 'sheet', 'tiled', 'tuning', 'tuning_save'],
  'physics': ['bodies', 'flight', 'geometry'],
  'sim': ['animator', 'shots', 'shots_at_random', 'snapshot', 'world'],
  'game': ['combat', 'crates', 'dashing', 'floors', 'ground', 'gun', 'hero_sheet', 'joints', 'jumping',
           'keys', 'life', 'lifts', 'measure', 'presses', 'props', 'reach', 'reference', 'soak',
           'thin_walls', 'together', 'touching', 'tuning', 'zones'],
  'replay': ['drift', 'dump', 'playback', 'reviser', 'tape'],
  'platform': ['devices', 'drawing', 'picture', 'shots', 'timing', 'window'],
  'app': ['feedback', 'journey', 'records', 'saves', 'shell', 'tools'],
}
console = declare_dependency(dependencies: app,
  link_with: static_library('console', 'support/console.c', dependencies: [app, support]))
needs = {'game': [game], 'platform': [game],  'app': [console],
         'released': [console]}
scripts = ['test_docs.sh', 'test_layers.sh', 'app/test_commands.sh', 'app/test_files.sh', 'app/test_replay.sh',
           'app/test_check.sh', 'app/test_outputs.sh', 'app/test_sample.sh', 'app/test_tiled_project.sh',
           'app/test_window.sh', 'physics/test_probe.sh', 'released/test_maker_files.sh',
           'test_dev.sh', 'test_harness.sh']
if has_dungeon
  unit_tests += {'released': ['user_folder']}
endif

# These do more of the same in the long suite.
also_long = ['app/saves', 'game/floors', 'game/soak', 'game/thin_walls', 'sim/shots_at_random']
# Some tests make thousands of worlds. Unless glibc keeps their memory, most of the time is paging.
unit_env = ['CMOCKA_MESSAGE_OUTPUT=TAP', 'MALLOC_TRIM_THRESHOLD_=100000000',
            'MALLOC_MMAP_THRESHOLD_=30000000']
tap = {'protocol': 'tap', 'workdir': meson.project_source_root()}

foreach folder, names : unit_tests
  foreach name : names
    if not fs.is_file(folder / f'test_@name@.c')
      continue
    endif
    tests = executable(f'test_@folder@_@name@', folder / f'test_@name@.c',
      dependencies: [support, needs.get(folder, [])])
    test(folder / name, tests, env: unit_env, timeout: 100, kwargs: tap)
    if also_long.contains(folder / name)
      test(folder / name + ' at length', tests, suite: 'long',
        env: unit_env + ['TEST_LONG=1'], timeout: 800, kwargs: tap)
    endif
  endforeach
endforeach

count_pixels = executable('count_pixels', 'support/count_pixels.c', dependencies: engine)
other_chipmunk = shared_module('other_chipmunk', 'support/other_chipmunk.c',
  dependencies: [dependency('dl'), libm, chipmunk.partial_dependency(includes: true)],
  override_options: ['b_sanitize=none'])
foreach script : scripts
  if not fs.is_file(script)
    continue
  endif
  test(script.replace('test_', '').replace('.sh', ''), find_program(script),
    args: program.full_path(), depends: [program, count_pixels, other_chipmunk],
    env: {'COUNT_PIXELS': count_pixels.full_path(), 'OTHER_CHIPMUNK': other_chipmunk.full_path()},
    timeout: 200, kwargs: tap)
endforeach

# Meson lists files only when it is set up. ./dev does that again when one has come or gone.
pictures = meson.current_build_dir()

list_files = find_program('support/list_files.sh')

# Paths are passed as text, so that a dangling link fails its test and not the whole build.
replays = run_command(list_files, 'replays', check: true).stdout().strip()
foreach path : replays == '' ? [] : replays.split('\n')
  test('replays' / fs.replace_suffix(path, ''), program, suite: 'levels',
    args: ['replay', meson.current_source_dir() / 'replays' / path,
           '--shot', 'fail:' + pictures / 'failed-{name}.png'])
endforeach
if replays == ''
  # This fails, and says that there is none: a game whose replays have all gone must not pass.
  test('replays', program, suite: 'levels', args: ['replay', meson.current_source_dir() / 'replays'])
endif

solver_budget = '250000'
levels = run_command(list_files, 'solvable', check: true).stdout().strip()
foreach path : has_solver and levels != '' ? levels.split('\n') : []
  level = fs.replace_suffix(path, '')
  test('solve' / level, program, suite: ['long', 'levels'], timeout: 300,
    args: ['solve', meson.project_source_root() / 'assets/levels' / path, '--budget', solver_budget,
           '--map', pictures / 'map-' + level.replace('/', '-') + '.png'])
endforeach

bench_sources = files('bench/bullets.c', 'bench/frames.c', 'bench/loading.c', 'bench/main.c',
  'bench/process.c', 'bench/replays.c', 'bench/running.c', 'bench/scene.c', 'support/sketch.c')
foreach module : module_names
  subdir('modules' / module)
endforeach
executable('benchmarks', bench_sources, include_directories: '.', dependencies: app)

if fs.is_dir('template')
  foreach name : ['chipmunk', 'new', 'shipping', 'tutorial']
    test('template' / name, find_program(f'template/test_@name@.sh'), args: program.full_path(),
      depends: program, suite: ['long', 'template'], timeout: 1500, priority: 1, kwargs: tap)
  endforeach
endif

subdir('engine/api')
subdir('fuzz')
