# Checks and builds the compendium, and publishes it on GitHub Pages.
# Once: choose "GitHub Actions" under Settings > Pages.
name: Publish

on:
  push:
  pull_request:
  workflow_dispatch:

env:
  # Where to get Spellpress: the address of its Git repository, and a commit or tag there.
  # To upgrade, change the commit.
  SPELLPRESS_SOURCE: ""
  SPELLPRESS_COMMIT: ""

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6

      - name: Restore the compiled program
        id: program
        uses: actions/cache@v5
        with:
          path: ${{ runner.temp }}/package
          key: program-ubuntu-24.04-${{ runner.arch }}-${{ env.SPELLPRESS_COMMIT }}

      - name: Compile Spellpress
        if: steps.program.outputs.cache-hit != 'true'
        shell: bash
        run: |
          if [ -z "$SPELLPRESS_SOURCE" ] || [ -z "$SPELLPRESS_COMMIT" ]; then
            echo "::error::Fill in SPELLPRESS_SOURCE and SPELLPRESS_COMMIT in .github/workflows/publish.yml"
            exit 1
          fi
          git init --quiet "$RUNNER_TEMP/source"
          cd "$RUNNER_TEMP/source"
          git fetch --depth 1 "$SPELLPRESS_SOURCE" "$SPELLPRESS_COMMIT"
          git checkout --quiet FETCH_HEAD
          make deps deb CFLAGS=-O2
          mkdir -p "$RUNNER_TEMP/package"
          mv build/spellpress_*.deb "$RUNNER_TEMP/package"

      - name: Install Spellpress, its fonts and the site's hyphenation
        shell: bash
        run: |
          sudo apt-get update
          language=$(tr -d '\r" \t' < site.conf | tr '[:upper:]_' '[:lower:]-' | sed -n 's/^language=//p')
          language=${language:-en-us}
          hyphenation=$(apt-cache pkgnames "hyphen-$language" | sort | sed -n 1p)
          hyphenation=${hyphenation:-$(apt-cache pkgnames "hyphen-${language%%-*}" | sort | sed -n 1p)}
          sudo apt-get install --yes --no-install-recommends --option Dpkg::Options::=--force-unsafe-io \
            "$RUNNER_TEMP"/package/spellpress_*.deb ${hyphenation:+"$hyphenation"}

      - name: Check
        run: spellpress check --format github

      - name: Restore the last build
        uses: actions/cache@v5
        with:
          path: |
            .cache
            out
          key: spellpress-${{ github.sha }}
          restore-keys: spellpress-

      - name: Build
        run: spellpress build

      - uses: actions/upload-pages-artifact@v5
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
        uses: actions/deploy-pages@v5
