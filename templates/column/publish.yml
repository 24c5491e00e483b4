# Builds the column every night and after each change, and publishes it on GitHub Pages. README.md has the three settings
# that this needs.
name: Publish

on:
  push:
    branches: [main]
  schedule:
    # This is UTC, and so shortly after midnight in Germany, in summer and in winter.
    - cron: "17 23 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

env:
  # The place whose calendar says what is due.
  TZ: Europe/Berlin
  NIMPRESS_GIT: ${{ vars.NIMPRESS_GIT }}
  # Raise this if a newer nimpress asks for a newer Rust.
  RUSTUP_TOOLCHAIN: 1.96.0

jobs:
  build:
    # A runner that is named by its version would be retired while the column still runs.
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Check the settings
        env:
          IS_PRIVATE: ${{ github.event.repository.private }}
        run: |
          if [ "$IS_PRIVATE" = false ]; then
            echo "::warning::This repository is public, so anyone can read the solutions in its sources."
          fi
          if [ -z "$NIMPRESS_GIT" ]; then
            echo "::error::Set the variable NIMPRESS_GIT to the address from which you have cloned nimpress."
            exit 1
          fi
      - id: cache
        uses: actions/cache@v6
        with:
          path: ~/.cargo/bin/nimpress
          # Raise the number to get a newer nimpress.
          key: nimpress-1-${{ vars.NIMPRESS_GIT }}
      - name: Install nimpress
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          cargo install --locked --git "$NIMPRESS_GIT" nimpress
      - name: Build what is due today
        run: nimpress build . --format html --out site
      - uses: actions/upload-pages-artifact@v5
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
        uses: actions/deploy-pages@v5
