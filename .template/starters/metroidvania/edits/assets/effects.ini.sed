# Adds the events of the warden and the umbrella.
$a\
\
[event.boss_leapt]\
sound = boss_leapt\
sprite = dust_jump\
at_feet = true\
squash = -0.2\
\
[event.boss_slammed]\
sound = boss_slammed\
sprite = dust_land\
at_feet = true\
shake = 5\
rumble = 0.6\
\
[event.boss_stunned]\
sound = boss_stunned\
\
[event.glided]\
sound = glided
