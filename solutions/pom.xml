<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>kata</groupId>
    <artifactId>kata</artifactId>
    <version>1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>solutions</artifactId>
  <description>The reference. Nothing depends on it, so it can never stand in for a learner's missing file.</description>

  <!-- For the reference of any stage in which learners write tests. -->
  <dependencies>
    <dependency>
      <groupId>kata</groupId>
      <artifactId>checks</artifactId>
      <version>1.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
