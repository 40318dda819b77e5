name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
        with:
          version: 10
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Install the Rust that the lints are pinned to
        run: |
          rustup toolchain install 1.95.0 --profile default --target wasm32-unknown-unknown
          rustup default 1.95.0
      - name: Test, and fill dist
        run: make test
      - name: Check that the tag names this version
        run: test "$(dist/skillbox --version)" = "skillbox ${GITHUB_REF_NAME#v}" -a -f "dist/dsh-skillbox-${GITHUB_REF_NAME#v}.tgz"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
