# Tests of the engine. They play the toys, and must not link the game or read its assets.

# Each is a program, from FOLDER/test_NAME.c.
engine_tests = {
  'core': ['field', 'maths'],
  'motion': ['burst', 'run'],
  'content': ['aseprite', 'aseprite_errors',
              'catalog', 'classes', 'dialogue', 'ldtk', 'sheet', 'tiled', 'tuning', 'tuning_save', 'worlds'],
  'physics': ['bodies', 'flight', 'geometry', 'sleep', 'stacks'],
  'sim': ['animator', 'shots', 'shots_at_random', 'snapshot', 'world'],
  'replay': ['drift', 'dump', 'playback', 'rewriter', 'timeline'],
  'platform': ['camera', 'covers', 'devices', 'drawing', 'font', 'lights', 'picture', 'ribbon', 'shots',
               'timing', 'voices', 'window'],
  'app': ['dropped_replay', 'feedback', 'game_settings', 'handover', 'records', 'saved_games', 'saves', 'screens',
          'languages', 'ldtk_in_play', 'prompts', 'shell', 'tools'],
}

foreach folder, names : engine_tests
  foreach name : names
    if ['handover', 'ldtk_in_play', 'tools'].contains(name) and not get_option('devtools')
      continue
    endif
    tests = executable(f'test_@folder@_@name@', folder / f'test_@name@.c',
      dependencies: [support, folder == 'app' ? toy_console : []])
    test(folder / name, tests, depends: toy_assets, env: unit_env, timeout: 100, kwargs: tap)
    if ['app/saves', 'physics/stacks', 'sim/shots_at_random'].contains(folder / name)
      test(folder / name + ' at length', tests, depends: toy_assets, suite: 'long',
        env: unit_env + ['TEST_LONG=1'], timeout: 800, kwargs: tap)
    endif
  endforeach
endforeach

other_chipmunk = shared_module('other_chipmunk', '../support/other_chipmunk.c',
  dependencies: [dependency('dl'), libm, chipmunk.partial_dependency(includes: true)],
  override_options: ['b_sanitize=none'])

foreach script : ['app/test_check.sh', 'app/test_commands.sh', 'app/test_files.sh',
                  'app/test_outputs.sh', 'app/test_replay.sh', 'app/test_tiled_project.sh',
                  'app/test_window.sh', 'app/test_camera.sh', 'app/test_translations.sh',
                  'physics/test_probe.sh']
  test(script.replace('test_', '').replace('.sh', ''), find_program(script),
    args: toy_program.full_path(), depends: [toy_program, toy_assets, count_pixels, other_chipmunk],
    env: {'COUNT_PIXELS': count_pixels.full_path(), 'OTHER_CHIPMUNK': other_chipmunk.full_path()},
    timeout: 200, kwargs: tap)
endforeach

if fs.is_dir('api')
  subdir('api')
endif
