name: Test

# The tests hold the bundled packs to known results, so a change of content alone, such as a club's, does not run them.
on:
  push:
    branches: [main]
    paths-ignore: ["content/**"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26.x" # go.mod would give 1.26.0, without its fixes
          check-latest: true
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: .ci/run
