# Grades a whole class. Keep this repository private: it holds the students'
# work, the seed and the private cases.
name: Grade the class

on: workflow_dispatch

permissions:
  contents: read

env:
  HANPAN_REPOSITORY: "@REPOSITORY@"
  HANPAN_REF: "@REF@"
  SUBMISSIONS: submissions.zip
  COURSE: course.toml

jobs:
  grade:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [@SHARDS@]
    steps:
@INSTALL@
      - name: Grade a shard
        env:
          SHARD: ${{ matrix.shard }}/@COUNT@
        run: hanpan grade "work/$SUBMISSIONS" --course "work/$COURSE" --shard "$SHARD" --out "shard-${SHARD%/*}"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*/*
          overwrite: true

  merge:
    needs: grade
    # A fault leaves one blank, and the other marks still count.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
@INSTALL@
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - name: Merge the shards
        run: hanpan merge shards/* --out marks
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: marks
          path: marks
          overwrite: true
