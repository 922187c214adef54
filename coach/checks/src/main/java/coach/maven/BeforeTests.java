package coach.maven;

import coach.course.BadInput;
import coach.course.Bundle;
import coach.course.Places;
import coach.course.Text;
import coach.judge.Prepared;
import coach.launch.ClassData;
import coach.launch.KataJar;
import coach.screen.LastWord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;

/**
 * Runs inside Maven, whenever it builds {@code exercises}. It sees to it that no run looks like a
 * pass when nothing was checked, and that the stage tests are those of the course as it is now.
 */
public final class BeforeTests {
  private static final String HOW = "To check your code, type:  mvn test -pl exercises\n";

  private BeforeTests() {}

  /** Takes the settings in {@code exercises/pom.xml}, each as name=value. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Properties settings = new Properties();
    for (String arg : args) {
      String[] pair = arg.split("=", 2);
      settings.setProperty(pair[0], pair[1]);
    }
    Path folder = Path.of(settings.getProperty("folder"));
    LastWord last = new LastWord(Path.of(settings.getProperty("screenFile")));
    if (Boolean.parseBoolean(settings.getProperty("leaveAlone"))) {
      last.await("Without -pl, Maven tests the course itself, and not your code.\n" + HOW);
      return;
    }
    // Maven leaves ${test} as it is, unless -Dtest names a class, which speaks for itself.
    boolean isWalk = settings.getProperty("test").startsWith("${");
    last.await(isWalk ? "Your code was not checked.\n" + HOW : "");
    try {
      renewIfStale(Path.of(settings.getProperty("stageTests")), folder.resolve("..").normalize());
    } catch (BadInput e) {
      last.say(Text.safe(String.valueOf(e.getMessage())) + "\n");
      throw new BadInput("The course cannot be used. See below.");
    }
    ClassData.ofJdk(folder.resolve("target/jdk.lst")).renewIfStale();
    if (settings.getProperty("goals").matches(".*compile]")) {
      Optional<String> error = new ClassFiles(folder).write();
      last.say(error.orElse("Your code compiles, but it was not checked.\n" + HOW));
      if (error.isPresent()) {
        throw new BadInput("Your code does not compile. See below.");
      }
    }
  }

  /** The tests are compiled against the starters, whatever the learner has typed since. */
  private static void renewIfStale(Path stageTests, Path workspace) throws IOException {
    Path stamp = stageTests.resolve(new KataJar(workspace).digest() + ".stamp");
    if (!Files.exists(stamp)) {
      Bundle course = Prepared.in(workspace).files();
      KataJar.clear(stageTests.toFile());
      course
          .under(Places.STARTER_CLASSES)
          .with(course.under(Places.TEST_CLASSES))
          .writeTo(stageTests);
      Files.writeString(stamp, "");
    }
  }
}
