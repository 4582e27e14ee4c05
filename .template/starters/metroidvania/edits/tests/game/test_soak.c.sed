# This game's boss is the warden.
s/"boss"/"warden"/
s/boss_fan/ember/g
