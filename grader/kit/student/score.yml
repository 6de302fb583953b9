name: Score

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  score:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Score the program
        run: python check.py --out report --min-score 60 --must-run
      - name: Keep the page and the JUnit file
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: report
          path: |
            report/index.html
            report/junit.xml
