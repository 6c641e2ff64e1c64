name: Build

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
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        run: go build ./... && go test ./...

  linux-and-windows-installers:
    runs-on: ubuntu-latest
    # The packages need a C library as new as the builder's, and runner images come and go.
    container: debian:12
    steps:
      - run: apt-get update -q && apt-get install -y --no-install-recommends ca-certificates git make
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
      - name: Build, and sign a release if there is a certificate
        env:
          CERTIFICATE: ${{ github.ref_type == 'tag' && secrets.WINDOWS_CERTIFICATE || '' }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ github.ref_type == 'tag' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
          WINDOWS_SIGN_COMMAND: ${{ github.ref_type == 'tag' && secrets.WINDOWS_SIGN_COMMAND || '' }}
          WINDOWS_TIMESTAMP_URL: ${{ vars.WINDOWS_TIMESTAMP_URL }}
          PACKAGE_MAINTAINER: ${{ vars.PACKAGE_MAINTAINER }}
          PACKAGE_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
        run: |
          if [ -n "$CERTIFICATE" ]; then
            export WINDOWS_CERTIFICATE=$RUNNER_TEMP/certificate.pfx
            base64 --decode <<<"$CERTIFICATE" >"$WINDOWS_CERTIFICATE"
          fi
          make dist
      - uses: actions/upload-artifact@v6
        with:
          name: linux-and-windows
          path: dist/parcheesi*

  try-windows-installer:
    needs: linux-and-windows-installers
    runs-on: windows-latest
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: linux-and-windows
      - shell: pwsh
        run: |
          $folder = "$env:RUNNER_TEMP\game"
          Start-Process (Get-Item *-setup.exe).FullName -ArgumentList "/S /D=$folder" -Wait
          & "$folder\parcheesi.exe" --version | Out-Host
          if ($LASTEXITCODE -ne 0) { throw "the installed game did not run" }
          Start-Process "$folder\uninstall.exe" -ArgumentList /S -Wait
          if (Test-Path "$folder\parcheesi.exe") { throw "the game was not removed" }

  macos-installer:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
      - name: Prepare to sign a release if there is a certificate
        if: github.ref_type == 'tag'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain=$RUNNER_TEMP/signing.keychain-db
          key=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
          echo "MACOS_SIGN_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"
      - run: make dist
        env:
          MACOS_NOTARY_APPLE_ID: ${{ github.ref_type == 'tag' && secrets.MACOS_NOTARY_APPLE_ID || '' }}
          MACOS_NOTARY_TEAM_ID: ${{ github.ref_type == 'tag' && secrets.MACOS_NOTARY_TEAM_ID || '' }}
          MACOS_NOTARY_PASSWORD: ${{ github.ref_type == 'tag' && secrets.MACOS_NOTARY_PASSWORD || '' }}
      - run: env .tools/macos/image/*.app/Contents/MacOS/parcheesi --version
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist/parcheesi*

  release:
    if: github.ref_type == 'tag'
    needs: [test, try-windows-installer, macos-installer]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the installers to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          if [ ! -f "parcheesi_${TAG#v}_amd64.deb" ]; then
            echo "::error::The tag $TAG is not the version in FyneApp.toml."
            exit 1
          fi
          sha256sum parcheesi* >SHA256SUMS
          gh release view "$TAG" >/dev/null 2>&1 || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" parcheesi* SHA256SUMS --clobber
