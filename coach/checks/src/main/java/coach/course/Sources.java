package coach.course;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A learner's files, by their paths from the source root, such as {@code cs1/labs/Fraction.java}.
 * Their tests are by their paths from the top of the workspace.
 */
public record Sources(Map<String, String> files) implements Serializable {
  public Sources {
    files = Collections.unmodifiableMap(new TreeMap<>(files));
  }

  public Optional<String> text(String file) {
    return Optional.ofNullable(files.get(file));
  }

  public Sources with(String file, String text) {
    return with(new Sources(Map.of(file, text)));
  }

  /** Where both have a file, the other's is taken. */
  public Sources with(Sources other) {
    Map<String, String> both = new HashMap<>(files);
    both.putAll(other.files);
    return new Sources(both);
  }

  public Sources where(Predicate<String> keepFile) {
    Map<String, String> kept = new HashMap<>(files);
    kept.keySet().removeIf(keepFile.negate());
    return new Sources(kept);
  }

  /** These files, and those whose classes they name, and so on. */
  public Sources reachedFrom(Collection<String> roots) {
    Set<String> needed = new HashSet<>(roots);
    Set<String> names = new HashSet<>();
    for (List<String> found = List.copyOf(roots); !found.isEmpty(); ) {
      found.forEach(file -> names.addAll(Lexer.names(Lexer.code(files.getOrDefault(file, "")))));
      found =
          files.keySet().stream()
              .filter(
                  file ->
                      file.endsWith(".java")
                          && names.contains(file.replaceAll(".*/|\\.java$", ""))
                          && needed.add(file))
              .toList();
    }
    return where(needed::contains);
  }

  /** All but the tests. */
  public Sources main() {
    return where(file -> !Stage.isTestFile(file));
  }

  /**
   * The files that can bear on a stage. Tests never bear on the other files, nor those on tests.
   */
  public Sources neededFor(Stage stage) {
    return stage.isTesting() ? testsOf(stage) : main().packagesOf(stage);
  }

  /**
   * A stage's file, the helpers that it names, and tests that have strayed among the other files.
   */
  private Sources testsOf(Stage stage) {
    Set<String> needed =
        stage.file().endsWith(".java")
            ? where(Stage::isTestFile).reachedFrom(List.of(stage.file())).files.keySet()
            : Set.of(stage.file());
    return where(
        file ->
            needed.contains(file)
                || (!Stage.isTestFile(file) && files.getOrDefault(file, "").contains("org.junit")));
  }

  /** The files of a stage's package, and of the packages that they name. */
  private Sources packagesOf(Stage stage) {
    Set<String> folders = new HashSet<>(Set.of(folderOf(stage.file())));
    files.keySet().stream().filter(stage::holds).map(Sources::folderOf).forEach(folders::add);
    Set<String> all = files.keySet().stream().map(Sources::folderOf).collect(toSet());
    boolean grew = true;
    while (grew) {
      String text =
          Stream.of(this, stage.course().starters())
              .flatMap(sources -> sources.files.entrySet().stream())
              .filter(file -> folders.contains(folderOf(file.getKey())))
              .map(Map.Entry::getValue)
              .collect(joining());
      grew =
          folders.addAll(
              all.stream()
                  .filter(folder -> !folder.isEmpty() && text.contains(folder.replace('/', '.')))
                  .toList());
    }
    return where(file -> folders.contains(folderOf(file)) || isAstray(file, stage));
  }

  /** Whether this may be a program's first file, which is missing, in the wrong folder. */
  public boolean isAstray(String file, Stage stage) {
    return stage.isProgram()
        && !files.containsKey(stage.file())
        && ("/" + file)
            .toLowerCase(Locale.ROOT)
            .endsWith("/" + stage.simpleName().toLowerCase(Locale.ROOT) + ".java");
  }

  /** The folder with its last slash, or "" at the root. */
  public static String folderOf(String file) {
    return file.substring(0, file.lastIndexOf('/') + 1);
  }
}
