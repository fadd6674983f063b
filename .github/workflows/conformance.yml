name: conformance

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  cells:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        target: [x86_64, aarch64, ppc64le, i686, arm, ppc, ppc64, riscv64, s390x]
        llvm: [19, 22]
    steps:
      - uses: actions/checkout@v7
      - run: ci/matrix-job ${{ matrix.target }} ${{ matrix.llvm }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: results-${{ matrix.target }}-${{ matrix.llvm }}
          path: results/

  gate:
    needs: cells
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: results-*
          path: results
          merge-multiple: true
      - run: ci/gate
      - name: Fail if a job of the matrix did not finish
        if: needs.cells.result != 'success'
        run: exit 1
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: report
          path: gate/
