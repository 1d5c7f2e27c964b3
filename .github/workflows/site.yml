# Builds the calling repository's content and, on its default branch, publishes it on GitHub Pages.
name: Site

on:
  workflow_call:
    inputs:
      content:
        description: The folder of the pages, from the top of the repository, or "." for the top itself.
        type: string
        default: content

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    env:
      PUBLISHES: ${{ !startsWith(github.event_name, 'pull_request') && github.ref == format('refs/heads/{0}', github.event.repository.default_branch) }}
    outputs:
      publishes: ${{ env.PUBLISHES }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - id: release
        name: Fetch the release of Scenarium
        env:
          # The github context is the caller's. Only the job context says which version of this file is running.
          WORKFLOW: ${{ job.workflow_ref }}
          SCENARIUM: ${{ job.workflow_repository }}
        run: |
          version=${WORKFLOW##*@}
          release=$GITHUB_SERVER_URL/$SCENARIUM/releases/download/${version#refs/tags/}
          archive=scenarium-linux-amd64.tar.gz
          cd "$RUNNER_TEMP"
          if curl --fail --silent --location --retry 3 --remote-name "$release/$archive"; then
            curl --fail --silent --show-error --location --retry 3 --remote-name "$release/checksums.txt"
            sha256sum --check --ignore-missing checksums.txt
            mkdir scenarium
            tar --extract --file "$archive" --directory scenarium --strip-components 1
            echo "found=true" >> "$GITHUB_OUTPUT"
          else
            echo "$version has no release archive, so Scenarium is compiled."
          fi

      - if: steps.release.outputs.found != 'true'
        uses: actions/checkout@v6
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: .scenarium # a site leaves out the folders whose name starts with a dot
          persist-credentials: false
      - if: steps.release.outputs.found != 'true'
        uses: actions/setup-go@v6
        with:
          go-version: "1.26.x" # go.mod would give 1.26.0, without its fixes
          check-latest: true
          cache-dependency-path: .scenarium/go.sum
      - if: steps.release.outputs.found != 'true'
        name: Compile Scenarium
        run: go build -C .scenarium -o "$RUNNER_TEMP/scenarium/scenarium" ./cmd/scenarium

      - id: pages
        if: env.PUBLISHES == 'true'
        uses: actions/configure-pages@v6

      - name: Check and build the site
        env:
          CONTENT: ${{ inputs.content }}
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          BRANCH: ${{ github.event.repository.default_branch }}
        run: |
          "$RUNNER_TEMP/scenarium/scenarium" build --github-report --content="$CONTENT" --out="$RUNNER_TEMP/site" \
            --base-url="$ADDRESS" --repository="$GITHUB_REPOSITORY" --branch="$BRANCH"

      - if: env.PUBLISHES == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    if: needs.build.outputs.publishes == 'true'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
