<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>tictactoe</groupId>
    <artifactId>tic-tac-toe-kata</artifactId>
    <version>1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>exercises</artifactId>
  <description>Your game. Check it from the folder above, with: mvn test -pl exercises</description>

  <properties>
    <release>${java.specification.version}</release>
    <maven.compiler.release>${release}</maven.compiler.release>
    <!-- Without -pl, Maven is testing the course itself, and leaves your files alone. -->
    <leaveAlone>${session.request.selectedProjects.empty}</leaveAlone>
    <screenFile>${project.build.directory}/screen.txt</screenFile>
  </properties>

  <dependencies>
    <dependency>
      <groupId>tictactoe</groupId>
      <artifactId>checks</artifactId>
      <version>1.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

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
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <skipMain>true</skipMain>
          <skip>${leaveAlone}</skip>
          <showWarnings>false</showWarnings>
          <compilerArgs>
            <arg>-Xmaxerrs</arg>
            <arg>1</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <!-- The tests are compiled once, against the starters, whatever you have typed since.
               Tests of your own go in src/test/java/mine, and run from your IDE. -->
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useIncrementalCompilation>false</useIncrementalCompilation>
              <testExcludes>
                <exclude>mine/**</exclude>
              </testExcludes>
              <testRelease>17</testRelease>
              <compilerArgs>
                <arg>-sourcepath</arg>
                <arg>${project.basedir}/../coach/starters${path.separator}${project.build.testSourceDirectory}</arg>
                <arg>-Xprefer:source</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- Prints the verdict after Maven's own last lines, so that it is what you see. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <?m2e ignore?>
            <id>last-word</id>
            <phase>process-test-classes</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <skip>${leaveAlone}</skip>
              <mainClass>coach.maven.LastWord</mainClass>
              <classpathScope>test</classpathScope>
              <cleanupDaemonThreads>false</cleanupDaemonThreads>
              <arguments>
                <argument>${screenFile}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <skipTests>${leaveAlone}</skipTests>
          <includes>
            <include>**/AllStagesTest.java</include>
          </includes>
          <argLine>"@${project.basedir}/../coach/checks/src/main/resources/coach/jvm.options"</argLine>
          <enableAssertions>false</enableAssertions>
          <systemPropertyVariables>
            <screenFile>${screenFile}</screenFile>
            <release>${release}</release>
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

  <profiles>
    <!-- VS Code and Eclipse build without -pl. -->
    <profile>
      <id>editor</id>
      <activation>
        <property>
          <name>m2e.version</name>
        </property>
      </activation>
      <properties>
        <leaveAlone>false</leaveAlone>
      </properties>
    </profile>
  </profiles>
</project>
