# Your game's tests. Each name is a program, from test_NAME.c. To drop one, delete its file.
game_tests = [
  'boss',
  'bowling',
  'catapult',
  'climbing',
  'clockwork',
  'combat',
  'crates',
  'dashing',
  'floors',
  'ground',
  'gun',
  'hero_sheet',
  'hints',
  'joints',
  'jumping',
  'keys',
  'kit_soak',
  'life',
  'lifts',
  'locks',
  'machines',
  'measure',
  'melee',
  'presses',
  'props',
  'rafts',
  'reach',
  'reference',
  'resets',
  'rocks',
  'rolling',
  'scrapyard',
  'soak',
  'surfaces',
  'swimming',
  'talking',
  'thin_walls',
  'together',
  'touching',
  'tuning',
  'upgrades',
  'wiring',
  'zones',
]

# These do more of the same in the long suite.
long_game_tests = ['floors', 'kit_soak', 'scrapyard', 'soak', 'thin_walls']

foreach name : game_tests
  if not fs.is_file(f'test_@name@.c')
    continue
  endif
  tests = executable(f'test_game_@name@', f'test_@name@.c', dependencies: [support, game])
  test('game' / name, tests, env: unit_env, timeout: 100, kwargs: tap)
  if long_game_tests.contains(name)
    test('game' / name + ' at length', tests, suite: 'long', env: unit_env + ['TEST_LONG=1'],
      timeout: 800, kwargs: tap)
  endif
endforeach

if fs.is_file('test_assets.sh')
  test('game/assets', find_program('test_assets.sh'), kwargs: script_of_game)
endif
