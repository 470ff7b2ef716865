name: Test, build and deploy

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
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

      # Where Pages is off the request fails, and the page is built all the same, without an address.
      - name: Look up the site's address
        id: pages
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if pages=$(gh api "repos/$GITHUB_REPOSITORY/pages"); then
            jq --raw-output '"url=\(.html_url)", "source=\(.build_type)"' <<<"$pages" >>"$GITHUB_OUTPUT"
          else
            echo "::notice::To deploy, set Settings > Pages > Source to GitHub Actions."
          fi

      - name: Build
        env:
          SITE_URL: ${{ steps.pages.outputs.url }}
        run: |
          python3 -m game build site ${SITE_URL:+--url "$SITE_URL"}
          cp site/index.html quick-seven.html

      - name: Keep the page as a download
        uses: actions/upload-artifact@v4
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
