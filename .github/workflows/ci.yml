name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements*.txt
      - run: .ci/run

  build:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: The tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__)')"
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update && sudo apt-get install --yes nsis
      - run: make dist
      - run: make wine
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: dist/Cutaway-*
          if-no-files-found: error

  # Only a Mac can sign the Mac builds, and Apple silicon starts nothing unsigned.
  release:
    needs: build
    runs-on: macos-14
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: archives
          path: dist
      - run: packaging/sign-macos.sh dist
      - name: The signed build starts
        run: |
          ditto -x -k dist/Cutaway-*-macos-arm64.zip trial
          trial/Cutaway/Cutaway.app/Contents/MacOS/Cutaway check --game doomberg
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
