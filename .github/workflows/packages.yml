# Builds, tests and packages on each system, starts what was installed, and attaches the packages to a tagged release.
name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The oldest system that is supported, since a package runs only on its own glibc and later ones.
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
      # The packages take their date from the last commit.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ./run test
      - name: Package, lint and play
        run: packaging/checks/deb.sh
      - name: Start the installed programs
        run: |
          apt-get install --yes ./build/packages/*.deb xauth
          xvfb-run packaging/checks/starts.sh /usr/games/holecard /usr/games/holecard-cli
          mkdir /opt/holecard
          tar -xzf build/packages/*.tar.gz --strip-components 1 -C /opt/holecard
          xvfb-run packaging/checks/starts.sh /opt/holecard/bin/holecard /opt/holecard/bin/holecard-cli
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: build/packages/
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v5
        with:
          path: ~/.cache/holecard
          key: windows-${{ hashFiles('packaging/official-qt.sh', 'packaging/qt-licences.sh') }}
      - run: ./run test
      - run: ./run package
      - name: Install
        shell: pwsh
        run: Start-Process (Get-Item build/packages/*.exe).FullName -ArgumentList /S -Wait
      - name: Start the installed programs
        run: |
          packaging/checks/starts.sh "/c/Program Files/Holecard/holecard.exe" "/c/Program Files/Holecard/holecard-cli.exe"
          unzip -q build/packages/*.zip -d build/unzipped
          packaging/checks/starts.sh build/unzipped/*/holecard.exe build/unzipped/*/holecard-cli.exe
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: build/packages/
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v5
        with:
          path: ~/.cache/holecard
          key: macos-${{ hashFiles('packaging/official-qt.sh', 'packaging/qt-licences.sh') }}
      - run: ./run test
      - run: ./run package
      - name: Install and start the programs, with the Qt that they were built with out of the way
        run: |
          hdiutil attach -nobrowse -mountpoint build/mounted build/packages/*.dmg
          ditto build/mounted/Holecard.app /Applications/Holecard.app
          hdiutil detach -force build/mounted
          codesign --verify --deep --strict /Applications/Holecard.app
          programs=/Applications/Holecard.app/Contents/MacOS
          lipo "$programs/Holecard" -verify_arch arm64 x86_64
          lipo "$programs/holecard-cli" -verify_arch arm64 x86_64
          mv ~/.cache/holecard ~/.cache/holecard-aside
          packaging/checks/starts.sh "$programs/Holecard" "$programs/holecard-cli"
          mv ~/.cache/holecard-aside ~/.cache/holecard
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: build/packages/
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Check that the tag is the version, and the checksums
        run: |
          test -f "holecard-${GITHUB_REF_NAME#v}-windows-x64.exe"
          sha256sum --check ./*.sha256
      - name: Attach the packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" ./holecard* --clobber
