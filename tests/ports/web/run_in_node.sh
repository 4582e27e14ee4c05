#!/usr/bin/env bash
# Runs the web build of the game with these arguments.
exec node "$(dirname "$0")/run_in_node.mjs" "$PORT_BUILD"/*.wasm "$@"
