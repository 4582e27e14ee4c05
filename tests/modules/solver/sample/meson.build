# The solver's tests that need the sample game's hero, entities or tuning keys.
tests = executable('test_solver_routes', 'test_routes.c', dependencies: [support, game, solver])
test('solver/routes', tests, env: unit_env, timeout: 100, kwargs: tap)
test('solver/routes at length', tests, suite: 'long', env: unit_env + ['TEST_LONG=1'],
  timeout: 800, kwargs: tap)

test('solver/solve', find_program('test_solve.sh'), args: program.full_path(),
  depends: [program, count_pixels], env: {'COUNT_PIXELS': count_pixels.full_path()}, timeout: 200,
  kwargs: tap)

test('solver/audit', find_program('test_audit.sh'), kwargs: script_of_game)
test('solver/difficulty', find_program('test_difficulty.sh'), suite: 'long', kwargs: script_of_game)
# One of each sort of fault, and its sound twin.
test('solver/planted faults', find_program('python3'), suite: 'long', timeout: 400,
  args: ['-B', files('score_planted.py'), program, '0', '16'])
