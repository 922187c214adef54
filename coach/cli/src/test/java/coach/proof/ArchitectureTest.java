package coach.proof;

import static coach.proof.Trials.COURSE;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Resources;
import coach.course.Signature;
import coach.course.Stage;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Dependencies point one way, and the engine would serve any course. */
class ArchitectureTest {
  private static final String COURSES_OWN = "coach.tictactoe..";
  private static final JavaClasses COACH =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("coach");

  @Test
  void packagesFormNoCycle() {
    slices().matching("coach.(*)..").should().beFreeOfCycles().check(COACH);
  }

  @Test
  void nothingDependsOnTheCommands() {
    noClasses()
        .that()
        .resideOutsideOfPackage("coach.cli")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("coach.cli")
        .check(COACH);
  }

  @Test
  void theEngineUsesNothingOfTheCourse() {
    noClasses()
        .that()
        .resideOutsideOfPackage(COURSES_OWN)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(COURSES_OWN, "tictactoe..")
        .check(COACH);
  }

  /**
   * A plain word, such as "move", could be anything. So this looks for names that the JDK has not.
   */
  @Test
  void noSourceOfTheEngineNamesTheGameAStageOrAMember() throws IOException {
    Stream<String> ids =
        COURSE.withElectives().stream().map(Stage::id).filter(id -> id.contains("-"));
    Stream<String> members =
        COURSE.stages().stream()
            .flatMap(stage -> stage.members().stream())
            .map(Signature::name)
            .filter(
                name -> name.matches(".+[A-Z].*") && !name.matches("isEmpty|isValid|getPosition"));
    Pattern named =
        Pattern.compile(
            Stream.concat(ids, members).collect(joining("|", "(?i:tic-?tac-?toe)|\\b(", ")\\b")));
    List<String> found = new ArrayList<>();
    for (Path folder : List.of(Path.of("src/main"), Path.of("../checks/src/main"))) {
      for (String file : Resources.filesUnder(folder)) {
        named
            .matcher(file + "\n" + Files.readString(folder.resolve(file), ISO_8859_1))
            .results()
            .forEach(it -> found.add(file + ": " + it.group()));
      }
    }
    assertThat(found).isEmpty();
  }

  @Test
  void noTwoClassesOfTheEngineShareAName() {
    assertThat(
            COACH.stream()
                .filter(
                    type ->
                        type.isTopLevelClass()
                            && !type.getName().matches("coach\\.tictactoe.*|.*package-info"))
                .map(type -> type.getSimpleName()))
        .doesNotHaveDuplicates();
  }

  @Test
  void theArchitecturePageNamesEveryPackage() throws IOException {
    Set<String> packages =
        COACH.stream()
            .map(type -> "`" + type.getPackageName().split("\\.")[1] + "`")
            .filter(name -> !name.equals("`tictactoe`"))
            .collect(toSet());
    assertThat(Files.readString(Path.of("../../docs/architecture.md"))).contains(packages);
  }
}
