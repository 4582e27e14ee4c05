# The dungeon's tests that need the sample game's entities or rooms.
foreach name, library : {'bosses': game, 'mode': console, 'rooms': game, 'run': console, 'wings': game}
  tests = executable(f'test_dungeon_@name@', f'test_@name@.c', link_with: audit,
    dependencies: [support, dungeon, library])
  test('dungeon' / name, tests, env: unit_env, timeout: 100, kwargs: tap)
  if name in ['bosses', 'wings']
    test(f'dungeon/@name@ at length', tests, suite: 'long', env: unit_env + ['TEST_LONG=1'],
      timeout: 800, kwargs: tap)
  endif
endforeach

test('dungeon/generate', find_program('test_generate.sh'), args: program.full_path(),
  depends: program, timeout: 200, kwargs: tap)
if module_names.contains('solver')
  test('dungeon/finishing', find_program('test_finishing.sh'), args: program.full_path(),
    depends: program, suite: 'long', timeout: 800, kwargs: tap)
  test('dungeon/crossings', find_program('test_crossings.sh'), args: program.full_path(),
    depends: program, suite: 'long', timeout: 800, kwargs: tap)
endif

bench_sources += files('bench.c')
