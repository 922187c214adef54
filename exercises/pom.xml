<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>kata</groupId>
    <artifactId>kata</artifactId>
    <version>1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>exercises</artifactId>
  <description>Your code. Check it from the folder above, with: mvn test -pl exercises</description>

  <properties>
    <!-- The first run lists the classes that it loads. From that, the next makes an archive. -->
    <classData>-XX:DumpLoadedClassList=target/jdk.lst</classData>
  </properties>

  <dependencies>
    <dependency>
      <groupId>kata</groupId>
      <artifactId>course</artifactId>
      <version>1.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- To VS Code and Eclipse this is a plain project. All that follows is for the mvn command. -->
    <profile>
      <id>command-line</id>
      <activation>
        <property>
          <name>!m2e.version</name>
        </property>
      </activation>
      <properties>
        <maven.compiler.release>${java.specification.version}</maven.compiler.release>
        <!-- Without -pl, Maven is testing the course itself, and leaves your files alone. -->
        <leaveAlone>${session.request.selectedProjects.empty}</leaveAlone>
        <!-- No editor writes here, so what one has compiled can never change a verdict. -->
        <stageTests>${project.build.directory}/stage-tests</stageTests>
        <screenFile>${project.build.directory}/screen.txt</screenFile>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-resources-plugin</artifactId>
            <executions>
              <execution>
                <id>default-resources</id>
                <phase>none</phase>
              </execution>
              <execution>
                <id>default-testResources</id>
                <phase>none</phase>
              </execution>
            </executions>
          </plugin>
          <!-- The checks compile your code themselves, and explain any error. They compile the stage
               tests too. Tests of your own go in src/test/java/mine, and run from your IDE. -->
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <phase>none</phase>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <phase>none</phase>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>before-tests</id>
                <phase>compile</phase>
                <goals>
                  <goal>java</goal>
                </goals>
                <configuration>
                  <mainClass>coach.maven.BeforeTests</mainClass>
                  <classpathScope>test</classpathScope>
                  <addOutputToClasspath>false</addOutputToClasspath>
                  <arguments>
                    <argument>folder=${project.basedir}</argument>
                    <argument>stageTests=${stageTests}</argument>
                    <argument>screenFile=${screenFile}</argument>
                    <argument>leaveAlone=${leaveAlone}</argument>
                    <argument>goals=${session.goals}</argument>
                    <argument>test=${test}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <skipTests>${leaveAlone}</skipTests>
              <classesDirectory>${stageTests}</classesDirectory>
              <testClassesDirectory>${stageTests}</testClassesDirectory>
              <includes>
                <include>**/AllStagesTest.java</include>
              </includes>
              <argLine>"@${project.basedir}/../coach/checks/src/main/resources/coach/jvm.options" ${classData}</argLine>
              <enableAssertions>false</enableAssertions>
              <systemPropertyVariables>
                <screenFile>${screenFile}</screenFile>
              </systemPropertyVariables>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <executions>
              <execution>
                <id>default-jar</id>
                <phase>none</phase>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>class-data</id>
      <activation>
        <file>
          <exists>target/jdk.jsa</exists>
        </file>
      </activation>
      <properties>
        <classData>-XX:SharedArchiveFile=target/jdk.jsa</classData>
      </properties>
    </profile>
  </profiles>
</project>
