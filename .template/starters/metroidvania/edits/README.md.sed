# Names this game's controls.
/^The arrows move/,/^and Esc pauses/c\
The arrows move, climb and swim, Space jumps, and X swings the cutlass. Up talks, down crawls, and Esc pauses\
and has the map. Each ability says how it is used when it is found. F1 and F2 open [the tools](docs/tools.md).
s|^Begin with \[the tutorial\].*|Begin with [the lighthouse](docs/lighthouse.md), which says how this game is put together. [The manual](docs/README.md) has the rest.|
