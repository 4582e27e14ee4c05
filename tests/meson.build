# docs/testing.md says what each folder is for. Your own tests are listed in game/meson.build.

fs = import('fs')
has_solver = module_names.contains('solver')
has_dungeon = module_names.contains('dungeon')
has_net = module_names.contains('online')

# Plain `meson test` and `meson dist` leave out the long suite. The ports' tests need ./dev.
# The quick tests are slower if glibc scribbles on freed memory, which the sanitizers check.
add_test_setup('quick', exclude_suites: ['long', 'windows', 'web'], is_default: true,
  env: {'MALLOC_PERTURB_': '0'})
add_test_setup('all', exclude_suites: ['windows', 'web'])
add_test_setup('ports')

# Some tests make thousands of worlds. Unless glibc keeps their memory, most of the time is paging.
unit_env = ['CMOCKA_MESSAGE_OUTPUT=TAP', 'MALLOC_TRIM_THRESHOLD_=100000000',
            'MALLOC_MMAP_THRESHOLD_=30000000']
tap = {'protocol': 'tap', 'workdir': meson.project_source_root()}

toy_game = static_library('toy_game', 'support/toy_game.c', dependencies: engine)
support = declare_dependency(
  include_directories: '.',
  dependencies: [engine, cmocka],
  link_with: [static_library('support',
    'support/ase_builder.c', 'support/child.c', 'support/maps.c', 'support/rig.c', 'support/sketch.c',
    'support/test.c',
    host_machine.system() == 'windows' ? [] : 'support/replay_fixture.c', # which needs fmemopen
    dependencies: [engine, cmocka]), toy_game])
count_pixels = executable('count_pixels', 'support/count_pixels.c', dependencies: engine)

# The whole game, with its `main` renamed so that a test can have its own.
app = declare_dependency(dependencies: [game, modules],
  link_with: static_library('whole_game', '../src/game/main.c', c_args: '-Dmain=game_main',
    dependencies: [game, modules]))
console = declare_dependency(dependencies: app,
  link_with: static_library('console', 'support/console.c', c_args: '-DCONSOLE_ASSETS="assets"',
    dependencies: [app, support]))

# The keyword arguments of a test that is a shell script and runs the game's program.
script_of_game = tap + {'args': program.full_path(), 'depends': [program, count_pixels],
                        'env': {'COUNT_PIXELS': count_pixels.full_path()}, 'timeout': 200}

subdir('toy')
if meson.is_cross_build()
  subdir('ports/windows')
  subdir_done()
endif
subdir('engine')
subdir('ports')

foreach name : ['dev', 'docs', 'harness', 'layers']
  if fs.is_file(f'test_@name@.sh')
    test(name, find_program(f'test_@name@.sh'), kwargs: script_of_game)
  endif
endforeach

foreach folder : ['game', 'sample', 'released']
  if fs.is_file(folder / 'meson.build')
    subdir(folder)
  endif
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

levels = has_solver ? run_command(list_files, 'levels', check: true).stdout().strip() : ''
foreach path : levels != '' ? levels.split('\n') : []
  level = fs.replace_suffix(path, '')
  name = level.replace('/', '-')
  test('audit' / level, program, suite: ['long', 'levels'], timeout: 3000,
    args: ['audit', meson.project_source_root() / 'assets/levels' / path, '--skip', 'needs',
           '--map', pictures / f'map-@name@.png', '-o', pictures / 'findings' / name])
endforeach

# A module's meson.build may add to these two. A fuzz target is a name and its files.
fuzz_targets = {}
bench_sources = files('bench/bullets.c', 'bench/crates.c', 'bench/frames.c', 'bench/loading.c',
  'bench/ldtk.c', 'bench/main.c', 'bench/maps.c', 'bench/process.c', 'bench/replays.c', 'bench/rooms.c',
  'bench/running.c', 'bench/scene.c', 'support/sketch.c')

bench_args = []
foreach module : module_names
  sources_before = bench_sources.length()
  if fs.is_dir('modules' / module)
    subdir('modules' / module)
  endif
  if bench_sources.length() > sources_before
    bench_args += '-DBENCH_' + module.to_upper()
  endif
endforeach
executable('benchmarks', bench_sources, c_args: bench_args, include_directories: '.',
  link_with: toy_game, dependencies: app)

if fs.is_dir('template')
  foreach name : ['chipmunk', 'metroidvania', 'new', 'shipping', 'tutorial', 'upgrade']
    if not fs.is_file(f'template/test_@name@.sh')
      continue
    endif
    test('template' / name, find_program(f'template/test_@name@.sh'), args: program.full_path(),
      depends: program, suite: ['long', 'template'], timeout: 1500, priority: 1, kwargs: tap)
  endforeach
  foreach target : ['windows', 'web']
    test(target / 'new_game', find_program('template/test_ports.sh'), args: [program.full_path(), target],
      suite: target, timeout: 1500, priority: 1, kwargs: tap)
  endforeach
endif

subdir('fuzz')
