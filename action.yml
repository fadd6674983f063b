name: crossgate
description: Runs your compiler's tests on several architectures, and writes the result to the job's summary.

inputs:
  arguments:
    description: For `crossgate run`, such as `tests --baseline baseline.json`. Quotes group words.
    required: true
  install:
    description: More groups for `ci/install`, such as `all-targets llvm-19`.
    default: ""
  reports:
    description: The folder for report.json, junit.xml, summary.md and report.html.
    default: crossgate-reports

runs:
  using: composite
  steps:
    - shell: bash
      env:
        ARGUMENTS: ${{ inputs.arguments }}
        INSTALL: ${{ inputs.install }}
        REPORTS: ${{ inputs.reports }}
      run: '"$GITHUB_ACTION_PATH/ci/action"'
