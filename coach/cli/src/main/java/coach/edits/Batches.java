package coach.edits;

import static java.util.Objects.requireNonNull;

import coach.build.Build;
import coach.sandbox.Code;
import coach.source.Lexer;
import coach.source.Sources;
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
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/** Compiles edits many at a time, as they are wanted, into code that has a {@link Switch}. */
final class Batches {
  /** The characters of edited code in one compile. */
  private static final int SIZE = 40_000;

  /** Versions that share a method must fit in the 64 kB that the JVM allows it. */
  private static final int INLINE_SIZE = 15_000;

  /** Compiled code, and the position of the switch at which it has one edit. */
  record Version(Code code, int number) {}

  private final Sources sources;
  private final Program program;
  private final List<Body> bodies;
  private final int release;
  private final Budget budget;
  private final Map<Change, Optional<Version>> compiled = new HashMap<>();

  Batches(Sources sources, Program program, List<Body> bodies, int release, Budget budget) {
    this.sources = Switch.withDummy(sources);
    this.program = program;
    this.bodies = bodies;
    this.release = release;
    this.budget = budget;
  }

  /** The first of these edits, if it compiles. Some of the rest are compiled with it. */
  Optional<Version> first(List<Change> waiting) {
    Change first = waiting.get(0);
    if (!compiled.containsKey(first)) {
      List<Change> batch = new ArrayList<>(List.of(first));
      int size = 0;
      for (Change next : waiting.subList(1, isSwitched(first) ? waiting.size() : 1)) {
        // A field that asks the switch needs a new loader each time, so those keep to themselves.
        if (isSwitched(next)
            && setsField(next) == setsField(first)
            && !compiled.containsKey(next)) {
          size +=
              touched(next)
                  .mapToInt(
                      body ->
                          (body.end() - body.start() + 60)
                              * (body instanceof Body.Method ? 1 : SIZE / INLINE_SIZE + 1))
                  .sum();
          // The cheapest edits are the likeliest, so often the dearer ones need never be compiled.
          if (size > SIZE
              || (size > SIZE / 4 && next.cost() > batch.get(batch.size() - 1).cost())) {
            break;
          }
          batch.add(next);
        }
      }
      batch.forEach(change -> compiled.put(change, Optional.empty()));
      compile(batch);
    }
    return requireNonNull(compiled.get(first));
  }

  private Stream<Body> touched(Change change) {
    return bodies.stream().filter(body -> change.splices().stream().anyMatch(body::holds));
  }

  private boolean isSwitched(Change change) {
    return touched(change).findAny().isPresent();
  }

  private boolean setsField(Change change) {
    return touched(change).anyMatch(Body.Field.class::isInstance);
  }

  private void compile(List<Change> batch) {
    List<Change> sound = batch;
    for (boolean parses = false; !parses && !sound.isEmpty(); ) {
      NavigableMap<Integer, Optional<Change>> authors = new TreeMap<>();
      DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
      JavacTask task = Program.task(written(sound, authors), release, errors);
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
      for (Diagnostic<? extends JavaFileObject> error : errors.getDiagnostics()) {
        if (error.getKind() == Diagnostic.Kind.ERROR) {
          boolean isHere =
              error.getSource() != null
                  && error.getSource().getName().equals(program.file())
                  && error.getPosition() >= 0;
          blamed.add(
              isHere
                  ? requireNonNull(authors.floorEntry((int) error.getPosition())).getValue()
                  : Optional.empty());
        }
      }
      if (blamed.contains(Optional.<Change>empty()) || budget.isSpent()) {
        return;
      }
      sound = sound.stream().filter(change -> !blamed.contains(Optional.of(change))).toList();
    }
    Sources all = written(sound, new TreeMap<>());
    Build build = Build.checked(all, release);
    if (build.broken().isEmpty()) {
      Code code = Switch.connected(build.classes());
      for (int number = 0; number < sound.size(); number++) {
        compiled.put(sound.get(number), Optional.of(new Version(code, number)));
      }
    }
  }

  /** The sources with every version, noting from which position on the text is whose. */
  private Sources written(List<Change> batch, Map<Integer, Optional<Change>> authors) {
    String text = program.text();
    authors.put(0, Optional.empty());
    if (batch.size() == 1 && !isSwitched(batch.get(0))) {
      return charged(Splice.apply(batch.get(0).splices(), text, 0, text.length()));
    }
    String plain = withoutFinal();
    StringBuilder all = new StringBuilder();
    int at = 0;
    for (Body body : bodies) {
      List<Integer> numbers =
          IntStream.range(0, batch.size())
              .filter(number -> batch.get(number).splices().stream().anyMatch(body::holds))
              .boxed()
              .toList();
      if (!numbers.isEmpty()) {
        all.append(plain, at, body.start()).append(body.opening(numbers));
        for (int number : numbers) {
          authors.put(all.length(), Optional.of(batch.get(number)));
          all.append(
              body.version(
                  number,
                  Splice.apply(batch.get(number).splices(), text, body.start(), body.end())));
        }
        authors.put(all.length(), Optional.empty());
        all.append(body.closing(text.substring(body.start(), body.end())));
        at = body.end();
      }
    }
    return charged(all.append(plain, at, text.length()).toString());
  }

  /** If one version of a constructor left a final field unset, javac would not say which. */
  private String withoutFinal() {
    StringBuilder text = new StringBuilder(program.text());
    if (bodies.stream().anyMatch(Body.Block.class::isInstance)) {
      Pattern.compile("\\bfinal\\b(?=[^;=(){}]*;)")
          .matcher(Lexer.code(program.text()))
          .results()
          .forEach(
              word -> text.replace(word.start(), word.end(), " ".repeat(word.group().length())));
    }
    return text.toString();
  }

  private Sources charged(String text) {
    Sources edited = sources.with(program.file(), text);
    budget.compiling(edited);
    return edited;
  }
}
