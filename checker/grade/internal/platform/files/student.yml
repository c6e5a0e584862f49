# Checks the lessons at every push. The run's summary shows the feedback.
name: Hanpan

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: hanpan-${{ github.ref }}
  cancel-in-progress: true

env:
  HANPAN_REPOSITORY: "@REPOSITORY@"
  HANPAN_REF: "@REF@"

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
@INSTALL@
      - name: Check the lessons
        env:
          COURSE: |
            @COURSE@
        run: |
          printf '%s' "$COURSE" > course.toml
          @UNPACK@hanpan grade work --one --course course.toml --out marks
          sed 's/^/    /' marks/feedback/*.txt >> "$GITHUB_STEP_SUMMARY"
          if grep -q -e '<failure' -e '<error' marks/junit.xml; then
            echo "::error::Some tasks do not pass yet. The summary of this run says which."
            exit 1
          fi
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: results
          path: |
            marks/junit.xml
            marks/results.json
            marks/feedback
