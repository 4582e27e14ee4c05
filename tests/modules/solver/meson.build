foreach name : ['routes', 'solver']
  if not fs.is_file(f'test_@name@.c')
    continue
  endif
  tests = executable(f'test_solver_@name@', f'test_@name@.c', dependencies: [support, game, solver])
  test('solver' / name, tests, env: unit_env, timeout: 100, kwargs: tap)
  if name == 'routes'
    test('solver/routes at length', tests, suite: 'long', env: unit_env + ['TEST_LONG=1'],
      timeout: 800, kwargs: tap)
  endif
endforeach

test('solver/solve', find_program('test_solve.sh'), args: program.full_path(),
  depends: [program, count_pixels], env: {'COUNT_PIXELS': count_pixels.full_path()}, timeout: 200,
  kwargs: tap)
