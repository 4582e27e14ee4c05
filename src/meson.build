subdir('engine')

# To do without a module, delete its line here, its line in game/main.c, and its folder.
subdir('modules/solver')
subdir('modules/dungeon')
subdir('modules/online')

subdir('game')
