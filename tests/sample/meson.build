# Tests that need both the sample game and the engine's insides. A new game does not get them.

foreach name : ['campaign', 'entities', 'first_level', 'journey', 'poses', 'rooms', 'roost', 'slots', 'sound']
  tests = executable(f'test_sample_@name@', f'test_@name@.c', dependencies: [support, console])
  test('sample' / name, tests, env: unit_env, timeout: 100, suite: name == 'first_level' ? 'long' : [],
    kwargs: tap)
  if name == 'roost'
    test('sample/roost at length', tests, suite: 'long', env: unit_env + ['TEST_LONG=1'],
      timeout: 800, kwargs: tap)
  endif
endforeach

foreach name : ['check', 'commands', 'foreign', 'french', 'ldtk', 'painting', 'worlds']
  test('sample' / name, find_program(f'test_@name@.sh'), suite: name == 'worlds' ? 'long' : [],
    kwargs: script_of_game)
endforeach

# Only the sample has the rooms from which `generate` makes a map.
if has_dungeon
  test('sample/outputs', find_program('../engine/app/test_outputs.sh'), suite: 'long', kwargs: script_of_game)
endif

if has_solver
  test('sample/caves', find_program('test_caves.sh'), suite: 'long',
    kwargs: script_of_game + {'timeout': 900})
endif
