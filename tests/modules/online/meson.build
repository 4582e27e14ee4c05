# These need no game, or only the toy game.
foreach name : ['codec', 'handshake', 'loopback']
  test('online' / name,
    executable(f'test_online_@name@', f'test_@name@.c', dependencies: [support, online]),
    env: unit_env, timeout: 100, kwargs: tap)
endforeach

if import('fs').is_dir('sample')
  subdir('sample')
endif
