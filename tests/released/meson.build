# Files that earlier releases wrote must still be read.

test('released/maker_files', find_program('test_maker_files.sh'), kwargs: script_of_game)

if has_dungeon
  test('released/user_folder',
    executable('test_released_user_folder', 'test_user_folder.c', dependencies: [support, console]),
    env: unit_env, timeout: 100, kwargs: tap)
endif
