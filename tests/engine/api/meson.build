# Tests of what rollick.h offers a game. Each file is a program, and all use api_game.c.
api_game = static_library('api_game', 'api_game.c', dependencies: support)
foreach name : ['camera', 'cues', 'fields', 'hits', 'limits', 'overlaps', 'paragraph', 'queries', 'text']
  test('engine/api' / name,
    executable(f'test_api_@name@', f'test_@name@.c', link_with: api_game, dependencies: support),
    env: unit_env, timeout: 100, kwargs: tap)
endforeach
