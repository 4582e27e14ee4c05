#include "app/screens/screens.h"

void menu_go_back(Shell *shell, int number, int way) { shell->screen->back(shell); }

void menu_quit(Shell *shell, int number, int way) { shell->window.is_closed = true; }
