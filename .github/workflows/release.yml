name: Release

on:
  push:
    tags: ["v*"]

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26.x" # go.mod would give 1.26.0, without its fixes
          check-latest: true
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Check that the guide and the playground name this version
        run: grep --fixed-strings "const latest = \"$GITHUB_REF_NAME\"" cmd/internal/project/project.go
      - run: .ci/run
      - run: make dist VERSION="$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: archives
          path: .build/dist
          include-hidden-files: true # the folder's own name starts with a dot
          if-no-files-found: error

  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: archives
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" scenarium-* checksums.txt --repo "$GITHUB_REPOSITORY" --verify-tag --notes "docs/changelog.md says what changed, and how to upgrade."
