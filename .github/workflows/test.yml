name: Test
on:
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/set-up
      - run: sudo apt-get update && sudo apt-get install --yes iverilog
      - run: npm run lint
      - run: npm test
      - run: .ci/mutants
      - run: .ci/install
