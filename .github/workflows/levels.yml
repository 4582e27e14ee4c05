# Plays every replay, and audits every level.
name: Levels

on: [push, pull_request]

permissions:
  contents: read

jobs:
  levels:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - name: Run the replays and the audit
        run: ./dev test --levels
      - name: Upload the maps, and what failed
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: levels
          path: |
            build/tests/failed-*.png
            build/tests/map-*.png
            build/tests/findings/
            build/meson-logs/testlog*.txt
