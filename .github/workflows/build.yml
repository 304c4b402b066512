name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: 24, cache: npm }
      # As root, set-up installs the system's libraries itself and the .deb can be tried.
      - run: sudo env "PATH=$PATH" CI=true .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: 24, cache: npm }
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xauth libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libxss1 libxtst6 fonts-dejavu-core
      - run: npm run package
      - name: Give the unpacked app its sandbox, as the .deb does
        if: runner.os == 'Linux'
        run: |
          sudo chown root dist/farkle-house/chrome-sandbox
          sudo chmod 4755 dist/farkle-house/chrome-sandbox
      - name: Play a match in the packaged app
        run: npm run test:package
      - uses: actions/upload-artifact@v7
        with:
          name: farkle-house-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.exe
            dist/*.dmg
