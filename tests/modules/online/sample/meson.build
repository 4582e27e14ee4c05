# The tests of online play that need the sample game's hero, enemies or weapons.
online_fixtures = static_library('online_fixtures',
  'fake_server.c', 'load_test.c', 'relay.c', 'server_fixture.c',
  include_directories: '../../..', dependencies: [game, online])
real_time_env = unit_env + ['TEST_LONG=1', 'GAME_PROGRAM=' + program.full_path()]
foreach name, library : {'boss': [], 'cheating': [], 'connections': [], 'encryption': [], 'hostile': console,
                         'playing': [], 'quality': [], 'kit': [], 'rooms': [], 'session': console, 'shooting': [],
                         'touches': []}
  tests = executable(f'test_online_@name@', f'test_@name@.c', link_with: online_fixtures,
    dependencies: [support, game, online, library])
  # In the session test the host prints who joins and leaves, and those lines are not valid TAP.
  test('online' / name, tests, env: unit_env, timeout: 100,
    kwargs: tap + (name == 'session' ? {'protocol': 'exitcode'} : {}))
  # These run alone, because other tests on the same cores would make real-time input late.
  if ['cheating', 'connections', 'encryption', 'playing'].contains(name)
    test('online' / name + ' with processes', tests, suite: 'long', env: real_time_env,
      depends: program, is_parallel: false, timeout: 400, kwargs: tap)
  endif
endforeach

test('online/commands', find_program('test_commands.sh'), args: program.full_path(),
  depends: program, timeout: 200, kwargs: tap)

bench_sources += files('bench.c', 'load_test.c', 'relay.c', 'server_fixture.c')
fuzz_targets += {'net': files('fuzz_net.c', 'fake_server.c'), 'messages': files('fuzz_messages.c')}
