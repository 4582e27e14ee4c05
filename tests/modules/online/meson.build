venue = static_library('venue', 'brawl.c', 'forger.c', 'relay.c', 'venue.c',
  include_directories: '../..', dependencies: [game, online])
real_time_env = unit_env + ['TEST_LONG=1', 'GAME_PROGRAM=' + program.full_path()]
foreach name, library : {'cheating': [], 'encryption': [], 'hostile': console, 'party': console,
                         'playing': [], 'quality': [], 'shooting': [], 'touches': [], 'trouble': [],
                         'wire': []}
  tests = executable(f'test_online_@name@', f'test_@name@.c', link_with: venue,
    dependencies: [support, game, online, library])
  # The host prints who comes and goes, which is no TAP.
  test('online' / name, tests, env: unit_env, timeout: 100,
    kwargs: tap + (name == 'party' ? {'protocol': 'exitcode'} : {}))
  # In real time, other tests on the same cores would make input late.
  if ['cheating', 'encryption', 'playing', 'trouble'].contains(name)
    test('online' / name + ' with processes', tests, suite: 'long', env: real_time_env,
      depends: program, is_parallel: false, timeout: 400, kwargs: tap)
  endif
endforeach

test('online/commands', find_program('test_commands.sh'), args: program.full_path(),
  depends: program, timeout: 200, kwargs: tap)

bench_sources += files('bench.c', 'brawl.c', 'relay.c', 'venue.c')
