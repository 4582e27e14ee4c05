#!/usr/bin/env bash
# Runs the Windows build of the game with these arguments.
exec wine "$PORT_BUILD"/*.exe "$@"
