name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

env:
  # The lints are pinned to this version.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  package:
    name: Test, and build the package
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
        with:
          version: 10
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Install Rust
        run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
          --target wasm32-unknown-unknown,x86_64-pc-windows-msvc,aarch64-apple-darwin
      - name: Allow the user namespaces that some tests need
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: make test
      - name: Check that the tag names this version
        run: |
          test "$(dist/skillbox --version)" = "skillbox ${GITHUB_REF_NAME#v}"
          test -f "dist/dsh-skillbox-${GITHUB_REF_NAME#v}.tgz"
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: |
            dist/*.wasm
            dist/*.tgz
            dist/*.tar.gz

  command:
    name: Build the command for ${{ matrix.target }}
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: windows-2022, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      CARGO_PROFILE_RELEASE_STRIP: symbols
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update --target wasm32-unknown-unknown
      - run: cargo install --locked --path host-harness --target "$TARGET" --root installed
      - name: Check that it finds a nested skill, and can turn it off
        run: |
          mkdir -p home/skills/office/pdf
          printf -- '---\nname: pdf\ndescription: Read PDFs\n---\n' >home/skills/office/pdf/SKILL.md
          test "$(installed/bin/skillbox --home home catalog | grep -c 'Read PDFs')" = 1
          installed/bin/skillbox --home home disable pdf
          installed/bin/skillbox --home home catalog >catalog.txt
          test "$(grep -c 'Read PDFs' catalog.txt)" = 0
      - name: Pack it
        run: |
          cp LICENSE installed/bin/
          cd installed/bin
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "../../skillbox-${GITHUB_REF_NAME#v}-$TARGET.zip" ./*
          else
            tar -czf "../../skillbox-${GITHUB_REF_NAME#v}-$TARGET.tar.gz" -- *
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: command-${{ matrix.target }}
          path: skillbox-*-${{ matrix.target }}.*
          if-no-files-found: error

  publish:
    needs: [package, command]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      # Each release replaces the branch. Its tag keeps the commit for lock files that name it.
      - name: Publish the built package as the branch `package`
        run: |
          tools/git-package dist/dsh-skillbox-*.tgz "$RUNNER_TEMP/package.git"
          git fetch "$RUNNER_TEMP/package.git" package
          git push --atomic origin +FETCH_HEAD:refs/heads/package "FETCH_HEAD:refs/tags/package-$GITHUB_REF_NAME"
      - name: Publish the release
        run: |
          (cd dist && sha256sum -- * >../SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" dist/* SHA256SUMS --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
