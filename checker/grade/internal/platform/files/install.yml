      - name: Say where Hanpan is
        if: env.HANPAN_REPOSITORY == ''
        run: |
          echo "::error::Set the Actions variable HANPAN_REPOSITORY to the OWNER/NAME of a repository that holds Hanpan."
          exit 1
      - uses: actions/checkout@v5
        with:
          repository: ${{ env.HANPAN_REPOSITORY }}
          ref: ${{ env.HANPAN_REF }}
          path: hanpan
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: hanpan/go.mod
          cache-dependency-path: hanpan/go.sum
      - name: Install Hanpan
        run: go -C hanpan install .
      - uses: actions/checkout@v5
        with:
          path: work
          persist-credentials: false
