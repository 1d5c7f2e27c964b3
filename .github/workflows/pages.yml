name: Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

jobs:
  site:
    uses: ./.github/workflows/site.yml
    permissions:
      contents: read
      pages: write
      id-token: write
