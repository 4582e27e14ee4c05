# A bare game has no roll, so it leaves out bowling.c.
/bowl/d
