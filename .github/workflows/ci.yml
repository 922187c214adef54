name: ci

on: [push, pull_request]

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: |
            25
            17
          cache: maven
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  # The learner's two commands, on each system and on newer Mavens.
  learner:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, java: 17, maven: 3.9.16 }
          - { os: macos-latest, java: 21, maven: 3.9.16 }
          - { os: ubuntu-latest, java: 21, maven: 3.9.16 }
          - { os: ubuntu-latest, java: 25, maven: 4.0.0-rc-5 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - name: Install Maven ${{ matrix.maven }}
        env:
          MAVEN: ${{ matrix.maven }}
        run: |
          cd "$RUNNER_TEMP"
          mvn -B -q dependency:copy "-Dartifact=org.apache.maven:apache-maven:$MAVEN:tar.gz:bin" -DoutputDirectory=.
          tar -xf "apache-maven-$MAVEN-bin.tar.gz"
          echo "$RUNNER_TEMP/apache-maven-$MAVEN/bin" >>"$GITHUB_PATH"
      - run: mvn -B -ntp verify -Dsurefire.failIfNoSpecifiedTests=false -Dtest=UpdateTest,KataJarTest -Dit.test=MavenIT,KataIT
