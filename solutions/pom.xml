<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>tictactoe</groupId>
    <artifactId>tic-tac-toe-kata</artifactId>
    <version>1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>solutions</artifactId>
  <description>The reference. Nothing depends on it, so it can never stand in for a learner's missing file.</description>

  <!-- For the reference tests of the track `testing`. -->
  <dependencies>
    <dependency>
      <groupId>tictactoe</groupId>
      <artifactId>checks</artifactId>
      <version>1.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
