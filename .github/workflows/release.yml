# Builds a package for each supported system, tries it, and attaches them all to a tag's release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        image: ["debian:12", "debian:13", "ubuntu:24.04", "ubuntu:26.04"]
    steps:
      - uses: actions/checkout@v6

      - name: Build the package
        env:
          IMAGE: ${{ matrix.image }}
        run: |
          docker run --rm --volume "$PWD:/source" --workdir /source "$IMAGE" sh -ec '
            apt-get update
            apt-get install -y --no-install-recommends git make
            git config --global safe.directory /source
            make deps deb'

      - name: Try it on a fresh system
        env:
          IMAGE: ${{ matrix.image }}
        run: |
          docker run --rm --volume "$PWD/build:/packages:ro" "$IMAGE" sh -ec '
            apt-get update
            DEBIAN_FRONTEND=noninteractive apt-get install -y /packages/spellpress_*.deb
            spellpress init /tmp/site
            spellpress build -C /tmp/site --strict'

      - uses: actions/upload-artifact@v6
        with:
          name: package-${{ strategy.job-index }}
          path: build/spellpress_*.deb

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - run: gh run download "$GITHUB_RUN_ID"
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes package-*/*.deb
