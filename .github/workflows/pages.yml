name: Studio

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Build the studio and the gallery
        run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
          "$CONDA/bin/conda" create --yes --prefix "$RUNNER_TEMP/tools" --override-channels --channel conda-forge binaryen
          PATH="$PATH:$RUNNER_TEMP/tools/bin" cargo +stable run --locked -p nimpress-site -- site
          cargo +stable run --locked -- build examples/pages --format html --out site/gallery
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
