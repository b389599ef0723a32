# The commands are those of docs/building.md, and each installs what it needs.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: make dist
      - uses: actions/upload-artifact@v4
        with:
          name: plummet
          path: build/dist

  # test-build compares this toolchain's cart with those of Debian's clang 14 and 19.
  wasi-sdk:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 20
    env:
      WASI_SDK_PATH: /opt/wasi-sdk-25.0-x86_64-linux
      WASI_SDK_URL: https://github.com/WebAssembly/wasi-sdk/releases/download/wasi-sdk-25/wasi-sdk-25.0-x86_64-linux.tar.gz
      WASI_SDK_SHA256: 52640dde13599bf127a95499e61d6d640256119456d1af8897ab6725bcf3d89c
    steps:
      - uses: actions/checkout@v4
      - name: Install wasi-sdk
        run: |
          apt-get -q update
          apt-get -q -y install --no-install-recommends ca-certificates curl
          curl --fail --location --output /tmp/wasi-sdk.tar.gz "$WASI_SDK_URL"
          echo "$WASI_SDK_SHA256  /tmp/wasi-sdk.tar.gz" | sha256sum --check
          tar -xzf /tmp/wasi-sdk.tar.gz -C /opt
          "$WASI_SDK_PATH/bin/clang" --version
      - run: tools/setup cart compilers
      - run: make test-build
