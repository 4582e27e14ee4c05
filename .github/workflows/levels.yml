# Plays every replay, and has the solver look for a way through every level.
name: Levels

on: [push, pull_request]

permissions:
  contents: read

jobs:
  levels:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - name: Run the replays and the solver
        run: ./dev test --levels
      - name: Upload pictures of what failed
        if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: failures
          path: |
            build/tests/failed-*.png
            build/tests/map-*.png
            build/meson-logs/testlog*.txt
