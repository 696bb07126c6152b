# Checks and builds the compendium, and publishes it on GitHub Pages.
# Once: set SPELLPRESS_SOURCE below, and choose "GitHub Actions" under Settings > Pages.
name: Publish

on:
  push:
  pull_request:
  workflow_dispatch:

env:
  # Where to get Spellpress: a Git URL, or the URL of a .tar.gz release.
  SPELLPRESS_SOURCE: ""

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4

      - name: Install Spellpress and its fonts
        shell: bash
        run: |
          mkdir "$RUNNER_TEMP/spellpress"
          cd "$RUNNER_TEMP/spellpress"
          case $SPELLPRESS_SOURCE in
          "")
            echo "::error::Set SPELLPRESS_SOURCE in .github/workflows/publish.yml"
            exit 1
            ;;
          *.tar.gz) curl --fail --location "$SPELLPRESS_SOURCE" | tar -xz --strip-components=1 ;;
          *) git clone --depth 1 "$SPELLPRESS_SOURCE" . ;;
          esac
          make -j "$(nproc)" deps all
          sudo make install

      - name: Check
        run: spellpress check --format github

      - name: Restore the last build
        uses: actions/cache@v4
        with:
          path: |
            .cache
            out
          key: spellpress-${{ github.sha }}
          restore-keys: spellpress-

      - name: Build
        run: spellpress build

      - uses: actions/upload-pages-artifact@v3
        with:
          path: out

  deploy:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    needs: build
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
