name: fuzz

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  campaign:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - run: ci/nightly-fuzz
      - uses: actions/upload-artifact@v7
        if: ${{ failure() }}
        with:
          name: findings
          path: findings/
