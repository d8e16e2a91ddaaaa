name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-latest]
        # The oldest Python that the game supports, and the newest.
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install what the real-window tests need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb xdotool xclip openbox x11-xkb-utils imagemagick
      - run: python test.py
      - run: python packaging/check_wheel.py

  build:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install micromamba, which fetches a Python that runs on older Linux systems
        if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          generate-run-shell: false
      - run: python packaging/build.py
      - run: python packaging/check_build.py
      - name: Build the wheel and the source package
        if: runner.os == 'Linux'
        run: |
          python -m pip install --constraint constraints.txt build
          python -m build
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Check that the tag is the package's version
        run: ls "dist/roguelike-${TAG#v}.tar.gz"
      - name: Attach the builds
        run: |
          gh release view "$TAG" || gh release create "$TAG" --title "Three Doors ${TAG#v}" --generate-notes
          gh release upload "$TAG" dist/* --clobber
