# The steps are targets of .ci/nightly.mk, which `make nightly` runs on one machine. docs/triage.md has the set-up.
name: Nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

# Each night extends the history that the last one published.
concurrency: nightly

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # Each shard runs every version, pinned and latest. The list is SHARDS in .ci/nightly.mk.
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - run: make nightly-shard-${{ matrix.shard }}
      - uses: actions/upload-artifact@v7
        with:
          name: night-shard-${{ matrix.shard }}
          # The wildcard keeps the shard's folder in the artifact.
          path: reports/out/nightly/*/${{ matrix.shard }}/run.json
          if-no-files-found: error
          overwrite: true

  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - run: make nightly-fuzz
      - name: Write the job summary
        if: ${{ !cancelled() }}
        run: cat reports/out/nightly/site/fuzz/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: night-fuzz
          path: reports/out/nightly/*/fuzz
          overwrite: true

  report:
    needs: [shard, fuzz]
    # It runs after a failed shard too, to show it as missing.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      issues: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - uses: actions/download-artifact@v8
        with:
          pattern: night-*
          merge-multiple: true
          path: reports/out/nightly
      - name: Fetch last night's run and the history
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          SITE_URL=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
          echo "SITE_URL=$SITE_URL" >> "$GITHUB_ENV"
          make nightly-restore SITE_URL="$SITE_URL"
      - name: Merge and triage
        run: make nightly-report
      - name: Write the job summary
        id: summary
        if: ${{ !cancelled() && hashFiles('reports/out/nightly/site/index.html') != '' }}
        run: cat reports/out/nightly/site/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-pages-artifact@v5
        id: pages
        if: ${{ !cancelled() && steps.summary.outcome == 'success' }}
        with:
          path: reports/out/nightly/site
      - uses: actions/deploy-pages@v5
        id: deploy
        if: ${{ !cancelled() && steps.pages.outcome == 'success' }}
      - name: Open or update the issue
        if: ${{ failure() }}
        env:
          GH_TOKEN: ${{ github.token }}
          RUN_URL: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
        run: make nightly-issue
