package coach.edits;

import static java.util.Objects.requireNonNull;

import coach.build.Build;
import coach.course.Lexer;
import coach.course.Sources;
import coach.evidence.Bench;
import coach.sandbox.Code;
import coach.source.Javac;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/** Compiles edits many at a time, into code that has a {@link Switch}. */
final class Batches {
  /** The characters of edited code in one compile. */
  private static final int SIZE = 70_000;

  /** Versions that share a method must fit in the 64 kB that the JVM allows it. */
  private static final int INLINE_SIZE = 45_000;

  /**
   * Compiled code, and its edits by the position of the switch. Those that do not compile are out.
   */
  record Batch(List<Code> codes, List<Change> changes) {}

  private final Bench bench;
  private final Unit unit;
  private final List<Body> bodies;
  private final List<Body> pieces;
  private final Map<Change, List<Body>> homes = new HashMap<>();

  Batches(Bench bench, Unit unit, Candidates candidates) {
    this.bench = bench;
    this.unit = unit;
    this.bodies = candidates.bodies();
    this.pieces = candidates.pieces();
  }

  /** Takes the first of these edits out of the list, with as many as can be compiled with it. */
  Optional<Batch> next(List<Change> waiting, int dearest) {
    Change first = waiting.get(0);
    List<Change> batch = new ArrayList<>(List.of(first));
    int size = 0;
    int inline = 0;
    for (Change next : waiting.subList(1, home(first).isEmpty() ? 1 : waiting.size())) {
      // A field that asks the switch needs a new loader each time, so those keep to themselves.
      if (next.cost() <= dearest && !home(next).isEmpty() && setsField(next) == setsField(first)) {
        int length = home(next).stream().mapToInt(body -> body.end() - body.start() + 30).sum();
        size += length;
        inline += home(next).get(0) instanceof Body.Method ? 0 : length;
        if (size > SIZE || inline > INLINE_SIZE) {
          break;
        }
        batch.add(next);
      }
    }
    waiting.removeAll(new HashSet<>(batch));
    return compiled(batch);
  }

  /** The smallest stretches that hold an edit; or none, if it is outside all of them. */
  private List<Body> home(Change change) {
    return homes.computeIfAbsent(
        change,
        key -> {
          boolean isSmall =
              change.parts().stream()
                  .allMatch(
                      part ->
                          pieces.stream()
                              .anyMatch(piece -> part.splices().stream().allMatch(piece::holds)));
          return (isSmall ? pieces : bodies)
              .stream().filter(body -> change.splices().stream().anyMatch(body::holds)).toList();
        });
  }

  private boolean setsField(Change change) {
    return home(change).stream().anyMatch(Body.Field.class::isInstance);
  }

  private Optional<Batch> compiled(List<Change> batch) {
    List<Change> sound = batch;
    for (boolean parses = false; !parses && !sound.isEmpty(); ) {
      NavigableMap<Integer, Optional<Change>> authors = new TreeMap<>();
      DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
      JavacTask task = Javac.reading(written(sound, authors), bench.release(), errors);
      try {
        task.parse();
        parses = errors.getDiagnostics().isEmpty();
        if (parses) {
          task.analyze();
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      Set<Optional<Change>> blamed = new HashSet<>();
      errors.getDiagnostics().stream()
          .filter(error -> error.getKind() == Diagnostic.Kind.ERROR)
          .forEach(error -> blamed.add(authorOf(error, authors)));
      if (bench.budget().isSpent() || blamed.equals(Set.of(Optional.<Change>empty()))) {
        return Optional.empty();
      }
      // An error that is nobody's may follow from another, and go with it.
      parses &= !blamed.contains(Optional.<Change>empty());
      sound = sound.stream().filter(change -> !blamed.contains(Optional.of(change))).toList();
    }
    Build build =
        Build.checked(bench.stage().course(), written(sound, new TreeMap<>()), bench.release());
    if (!build.broken().isEmpty()) {
      return Optional.empty();
    }
    Code shared = Switch.HOOK.connected(build);
    return Optional.of(
        new Batch(
            sound.stream()
                .map(it -> setsField(it) ? Switch.HOOK.connected(build) : shared)
                .toList(),
            sound));
  }

  private Optional<Change> authorOf(
      Diagnostic<? extends JavaFileObject> error, NavigableMap<Integer, Optional<Change>> authors) {
    boolean isHere =
        error.getSource() != null
            && error.getSource().getName().equals(unit.file())
            && error.getPosition() >= 0;
    return isHere
        ? requireNonNull(authors.floorEntry((int) error.getPosition())).getValue()
        : Optional.empty();
  }

  /** The sources with every version, noting from which position on the text is whose. */
  private Sources written(List<Change> batch, Map<Integer, Optional<Change>> authors) {
    String text = unit.text();
    authors.put(0, Optional.empty());
    StringBuilder all = new StringBuilder();
    if (batch.size() == 1 && home(batch.get(0)).isEmpty()) {
      all.append(Splice.apply(batch.get(0).splices(), text, 0, text.length()));
    } else {
      new Writer(batch, authors, all, withoutFinal()).write(bodies, 0, text.length());
    }
    Sources edited = Switch.HOOK.addedTo(bench.build().sources()).with(unit.file(), all.toString());
    bench.budget().compiling(edited);
    return edited;
  }

  private final class Writer {
    private final List<Change> batch;
    private final Map<Integer, Optional<Change>> authors;
    private final StringBuilder out;
    private final String text;

    Writer(
        List<Change> batch,
        Map<Integer, Optional<Change>> authors,
        StringBuilder out,
        String text) {
      this.batch = batch;
      this.authors = authors;
      this.out = out;
      this.text = text;
    }

    void write(List<Body> parts, int from, int to) {
      int at = from;
      for (Body body : parts) {
        List<Integer> numbers =
            IntStream.range(0, batch.size())
                .filter(number -> home(batch.get(number)).contains(body))
                .boxed()
                .toList();
        out.append(text, at, body.start()).append(numbers.isEmpty() ? "" : body.opening(numbers));
        for (int number : numbers) {
          authors.put(out.length(), Optional.of(batch.get(number)));
          out.append(
              body.version(
                  number,
                  Splice.apply(
                      batch.get(number).splices(), unit.text(), body.start(), body.end())));
        }
        authors.put(out.length(), Optional.empty());
        out.append(numbers.isEmpty() ? "" : body.beforeOriginal());
        write(
            pieces.contains(body)
                ? List.of()
                : pieces.stream()
                    .filter(it -> body.start() <= it.start() && it.end() <= body.end())
                    .toList(),
            body.start(),
            body.end());
        out.append(numbers.isEmpty() ? "" : body.afterOriginal());
        at = body.end();
      }
      out.append(text, at, to);
    }
  }

  /** If one version of a constructor left a final field unset, javac would not say which. */
  private String withoutFinal() {
    StringBuilder text = new StringBuilder(unit.text());
    if (bodies.stream().anyMatch(Body.Block.class::isInstance)) {
      Pattern.compile("\\bfinal\\b(?=[^;=(){}]*;)")
          .matcher(Lexer.code(unit.text()))
          .results()
          .forEach(
              word -> text.replace(word.start(), word.end(), " ".repeat(word.group().length())));
    }
    return text.toString();
  }
}
