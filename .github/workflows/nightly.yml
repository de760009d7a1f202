# The steps are targets of .ci/nightly.mk, which `make nightly` runs on one machine. docs/nightly.md has the set-up.
name: Nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
    inputs:
      new-history:
        description: Start a new history, if the old one is lost
        type: boolean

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
        # Each shard runs the modelled lines, pinned and latest. The list is SHARDS in .ci/nightly.mk.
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

  tool:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        tool: [fuzz, support]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - run: make nightly-${{ matrix.tool }}
      - name: Write the job summary
        if: ${{ !cancelled() }}
        run: cat reports/out/nightly/site/${{ matrix.tool }}/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: night-${{ matrix.tool }}
          path: reports/out/nightly/*/${{ matrix.tool }}
          overwrite: true

  report:
    needs: [shard, tool]
    # It runs after a failed shard too, to show it as missing.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # The site's branch.
      deployments: read
      issues: write
      pages: write
    env:
      GH_REPO: ${{ github.repository }}
      SITE_REMOTE: ${{ github.server_url }}/${{ github.repository }}
      RUN_ID: ${{ github.run_id }}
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
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          NEW_HISTORY: ${{ inputs.new-history }}
        run: |
          gh auth setup-git
          SITE_URL=$(gh api "repos/$GH_REPO/pages" --jq .html_url) || SITE_URL=
          echo "SITE_URL=$SITE_URL" >> "$GITHUB_ENV"
          make nightly-restore SITE_URL="$SITE_URL"
      - name: Run the witnesses on Node 8 to 18, and write the site
        if: ${{ !cancelled() }}
        run: make nightly-report
      - name: Write the job summary, and keep and publish the site
        if: ${{ !cancelled() && hashFiles('reports/out/nightly/site/index.html') != '' }}
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          cat reports/out/nightly/site/summary.md >> "$GITHUB_STEP_SUMMARY"
          make nightly-publish
      - name: Open or update the issue
        if: ${{ failure() }}
        env:
          GH_TOKEN: ${{ github.token }}
          RUN_URL: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
        run: make nightly-issue
