/menu_styles/d
/\.sheets =/,/NULL},/c\
    .sheets = (const char *const[]){"scenes", NULL},
