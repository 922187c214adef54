# Feedback on each push, for a student's repository that was made from a handout.
# Save it there as .github/workflows/kata.yml. It checks what assignment.yml sets.
name: kata

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Check the stages
        run: sh kata check . --format github
