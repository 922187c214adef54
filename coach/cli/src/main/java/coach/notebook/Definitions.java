package coach.notebook;

import static java.util.stream.Collectors.toSet;

import coach.course.Course;
import coach.course.Lexer;
import coach.course.Sources;
import coach.course.Stage;
import coach.source.Member;
import coach.source.Outline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns files into the snippets that define them in a notebook, which has no packages. */
final class Definitions {
  /**
   * Imports that a notebook has already. Repeating one would make the kernel empty its variables.
   */
  private static final String NEEDLESS =
      "import ((?!(static )?java).*|java\\.util(\\.stream|\\.function)?\\.[\\w*]+;)";

  /**
   * One thing to define.
   *
   * @param essence what must differ for it to be defined again: a class's members, in any order
   */
  private record Piece(String java, Set<String> essence) {
    static Piece of(String java) {
      return new Piece(java, Set.of(java));
    }
  }

  private final Map<String, Set<String>> defined = new HashMap<>();
  private final Course course;

  Definitions(Course course) {
    this.course = course;
  }

  /**
   * Only what has changed, since each snippet takes the kernel a while, and may empty variables.
   */
  List<String> changedIn(Sources sources) {
    Map<String, Piece> snippets = new LinkedHashMap<>();
    List<String> seen = new ArrayList<>();
    sources.files().keySet().forEach(file -> add(file, sources, seen, snippets));
    List<String> changed = new ArrayList<>();
    snippets.forEach(
        (key, piece) -> {
          if (!piece.essence().equals(defined.put(key, piece.essence()))) {
            changed.add(piece.java());
          }
        });
    return changed;
  }

  /** A class comes after those that it names. */
  private void add(String file, Sources sources, List<String> seen, Map<String, Piece> snippets) {
    if (seen.contains(file)) {
      return;
    }
    seen.add(file);
    Outline outline = Outline.of(course, file, sources.text(file).orElseThrow()).orElseThrow();
    Set<String> names = Lexer.names(Lexer.code(outline.text()));
    for (String other : sources.files().keySet()) {
      if (names.contains(other.replaceAll(".*/|\\.java", ""))) {
        add(other, sources, seen, snippets);
      }
    }
    outline.imports().stream()
        .map(line -> line.in(outline.text()))
        .filter(line -> !line.matches(NEEDLESS))
        .forEach(line -> snippets.put(line, Piece.of(line)));
    int from = outline.imports().stream().mapToInt(Member::end).max().orElse(0);
    String type = outline.text().substring(from).replaceFirst("^package [\\w.]+;", "");
    Set<String> members =
        outline.members().stream()
            .map(member -> unindented(member.in(outline.text())))
            .collect(toSet());
    snippets.put(file, new Piece(type.replaceAll("\n{9,}", "\n").strip(), members));
    if (isAllStatic(file)) {
      outline.members().stream()
          .filter(member -> !member.name().equals("main"))
          .forEach(
              member ->
                  snippets.put(
                      file + member.key(), Piece.of(loose(unindented(member.in(outline.text()))))));
    }
  }

  /** Such members are defined loose as well, so that a call needs no class before it. */
  private boolean isAllStatic(String file) {
    List<Stage> stages = course.stagesIn(file).stream().toList();
    return !stages.isEmpty()
        && stages.stream()
            .flatMap(stage -> stage.members().stream())
            .allMatch(member -> member.text().contains(" static "));
  }

  private static String unindented(String member) {
    return member.contains("\"\"\"") ? member : member.replaceAll("\n\\s+", "\n");
  }

  private static String loose(String member) {
    return member.replaceFirst("^((public|private|static|final)\\s+)+", "");
  }
}
