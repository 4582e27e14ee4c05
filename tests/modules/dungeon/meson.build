audit = static_library('audit', 'audit.c', dependencies: [dungeon, support])
foreach name : ['save', 'seeder']
  tests = executable(f'test_dungeon_@name@', f'test_@name@.c', link_with: audit,
    dependencies: [support, dungeon])
  test('dungeon' / name, tests, env: unit_env, timeout: 100, kwargs: tap)
endforeach

fuzz_targets += {'wing': files('fuzz_wing.c')}

if import('fs').is_dir('sample')
  subdir('sample')
endif
