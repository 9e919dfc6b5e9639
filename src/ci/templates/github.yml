# Written by `judge ci github`. The settings are in .judge/grade-changes.
name: Judge

on: pull_request

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      # This checks out the request merged into its base, so the base is the first parent.
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false
      - name: Grade the changed submissions
        run: |
          base=$(git rev-parse HEAD^1)
          git show "$base:.judge/grade-changes" > "$RUNNER_TEMP/grade-changes"
          bash "$RUNNER_TEMP/grade-changes" "$base"
