# Publishes the web edition to GitHub Pages. In the repository's settings, choose GitHub Actions as the source of Pages.
name: Publish the web edition

on:
  workflow_dispatch:
  push:
    tags: ['v*']

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl bzip2 git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: src/packaging/web/build
      - run: cp build/web/mazebook.html build/web/mazebook-web-sources.tar build/web/site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
