name: Test, build and deploy

on:
  push:
    branches: ["**"]
  pull_request:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

# A pull request from a branch of this repository has been checked as a push, and so has a release.
jobs:
  quick:
    if: >-
      github.event_name == 'push'
      || (github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name != github.repository)
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m tools.check --quick

  # It runs beside the deploy, which does not wait for it.
  all:
    if: >-
      github.event_name == 'push'
      || (github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name != github.repository)
    runs-on: ubuntu-latest
    # Debian packages all three browser engines, which Ubuntu does not.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  build:
    if: github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name != github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    outputs:
      pages-source: ${{ steps.pages.outputs.source }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false

      - name: Test
        run: python3 -m tools.check

      - name: Look up the site's address
        id: pages
        env:
          GH_TOKEN: ${{ github.token }}
        run: python3 -m tools.pages

      - name: Build
        env:
          SITE_URL: ${{ steps.pages.outputs.url }}
        run: |
          python3 -m game build site ${SITE_URL:+--url "$SITE_URL"}
          cp site/index.html quick-seven.html

      - name: Play a game on the files to be deployed
        run: .venv/bin/python -m tools.play_site site

      - name: Keep the page as a download
        uses: actions/upload-artifact@v7
        with:
          name: quick-seven.html
          path: quick-seven.html

      - uses: actions/upload-pages-artifact@v5
        if: steps.pages.outputs.source == 'workflow'
        with:
          path: site

  deploy:
    needs: build
    if: >-
      needs.build.outputs.pages-source == 'workflow' && github.event_name != 'pull_request'
      && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    needs: build
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: quick-seven.html
      - name: Attach the page to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload "$TAG" quick-seven.html --clobber
