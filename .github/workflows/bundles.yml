# Builds and smoke-tests the bundle on each system. This workflow passes actionlint, but has never run.
name: Bundles

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "25"
          cache: maven

      - name: Package
        if: runner.os != 'Windows'
        run: scripts/package
      - name: Package on Windows
        if: runner.os == 'Windows'
        shell: cmd
        run: scripts\package.cmd

      - name: Smoke-test, with the window
        if: runner.os == 'Linux'
        env:
          ALSOFT_DRIVERS: "null"
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --yes xvfb xdotool libgl1 libglx-mesa0 libgl1-mesa-dri
          xvfb-run --auto-servernum scripts/smoke-test
      - name: Smoke-test
        if: runner.os != 'Linux'
        shell: bash
        run: scripts/smoke-test

      - uses: actions/upload-artifact@v4
        with:
          name: bundle-${{ runner.os }}
          path: target/dist/ispar-*-*64.zip
          if-no-files-found: error
          compression-level: 0
