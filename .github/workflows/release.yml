# Builds the archives for Linux, Windows and the web. For a tag such as v1.0, it attaches them to a
# release, and publishes the page if the repository's variable PUBLISH_PAGE is `true`.
# docs/shipping.md says how to set that up.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-24.04
    # The system that the builds are tested on. Its older C library also suits more players.
    container: debian:12
    timeout-minutes: 60
    strategy:
      matrix:
        target: [linux, windows, web]
    steps:
      - uses: actions/checkout@v7
      - name: Build the archive
        env:
          TARGET: ${{ matrix.target }}
        shell: bash
        run: |
          if [[ $TARGET == linux ]]; then ./dev package; else ./dev package --target "$TARGET"; fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: |
            build/*.tar.gz
            build/*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: archives
          merge-multiple: true
      - name: Attach the archives to the tag's release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" archives/* --clobber

  page:
    if: github.ref_type == 'tag' && vars.PUBLISH_PAGE == 'true'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: web
      - run: unzip -q ./*-web.zip -d site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
