package coach.build;

import static java.util.Objects.requireNonNull;

import coach.course.Course;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Place;
import coach.sandbox.Code;
import coach.source.CourseSources;
import coach.source.Javac;
import coach.source.Lexer;
import coach.source.Member;
import coach.source.Sources;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/**
 * Compiles as much of a learner's code as can be run. A member that does not compile, or is not
 * allowed, is taken out, and is held against only the stages that own it.
 */
public final class Build {

  /** Past this many problems, whole files are given up on. */
  private static final int PATIENCE = 60;

  private final Sources written;
  private final List<String> options =
      new ArrayList<>(
          List.of("-g", "-proc:none", "-nowarn", "-Xlint:none", "-XDstringConcat=inline"));
  private final Map<String, Repair> repairs = new HashMap<>();
  private final Map<String, Failure> failures = new HashMap<>();
  private final List<Failure> notes = new ArrayList<>();
  private final Set<String> broken = new LinkedHashSet<>();
  private final Map<String, byte[]> classes = new HashMap<>();
  private Code code = new Code(Map.of());
  private Sources sources;

  private Build(Sources written, int release) {
    this.written = written;
    this.sources = written;
    if (release != Runtime.version().feature()) {
      options.addAll(List.of("--release", String.valueOf(release)));
    }
  }

  /** For a learner's own use of their code, to which the allow-list does not apply. */
  public static Build trusted(Sources sources, int release) {
    Build build = new Build(sources, release);
    build.settle(build::compile);
    return build;
  }

  public static Build checked(Sources sources, int release) {
    Build build = new Build(sources, release);
    build.settle(
        () ->
            build
                .compile()
                .or(() -> new AllowList(build.code).firstProblem(build.sources, sources)));
    return build;
  }

  public Code code() {
    return code;
  }

  /** What was compiled in the end, with stand-ins for the members that were taken out. */
  public Sources sources() {
    return sources;
  }

  public Map<String, byte[]> classes() {
    return Collections.unmodifiableMap(classes);
  }

  /** Why a stage's own code cannot be run, if it cannot. */
  public Optional<Failure> against(Stage stage) {
    return Optional.ofNullable(failures.get(stage.id()));
  }

  /** The problems that are no single stage's: with a whole file, or in code that no stage owns. */
  public List<Failure> notes() {
    return List.copyOf(notes);
  }

  /** The names of the members, or of the whole files, that had to be taken out. */
  public Set<String> broken() {
    return Collections.unmodifiableSet(broken);
  }

  private void settle(Supplier<Optional<SourceError>> next) {
    written.files().forEach((file, text) -> wrongPackage(file, text).ifPresent(this::giveUpOnFile));
    int round = 0;
    for (Optional<SourceError> found = next.get(); found.isPresent(); found = next.get()) {
      SourceError problem = found.get();
      Repair repair =
          repairs.computeIfAbsent(
              problem.file(), file -> new Repair(file, written.text(file).orElseThrow()));
      Optional<Member> member = round++ < PATIENCE ? repair.takeOut(problem) : Optional.empty();
      if (member.isEmpty()) {
        giveUpOnFile(problem);
      } else {
        broken.add(member.get().key().isEmpty() ? problem.file() : member.get().key());
        List<Stage> owners = repair.ownersOf(member.get());
        owners.forEach(stage -> failures.putIfAbsent(stage.id(), problem.failure()));
        if (owners.isEmpty() && !notes.contains(problem.failure())) {
          notes.add(problem.failure());
        }
        sources = sources.with(problem.file(), repair.text());
      }
    }
  }

  private void giveUpOnFile(SourceError problem) {
    String file = problem.file();
    broken.add(file);
    Optional<String> starter = CourseSources.starters().text(file);
    if (starter.isPresent() && starter.equals(sources.text(file))) {
      // Our starter is sound, so a class of the learner's own must be clashing with it.
      Sources before = sources;
      sources = sources.where(each -> CourseSources.starters().text(each).isPresent());
      sources = sources.equals(before) ? CourseSources.starters() : sources;
      if (sources.equals(before)) {
        throw new IllegalStateException("The starters do not compile: " + problem.failure());
      }
    } else {
      sources =
          starter
              .map(text -> sources.with(file, text))
              .orElseGet(() -> sources.where(each -> !each.equals(file)));
    }
    repairs.computeIfAbsent(file, each -> new Repair(each, "")).giveUp();
    Course.stages().stream()
        .filter(stage -> stage.file().equals(file))
        .forEach(stage -> failures.putIfAbsent(stage.id(), problem.failure()));
    notes.add(problem.failure());
  }

  private Optional<SourceError> compile() {
    DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
    classes.clear();
    Javac.task(sources, options, errors, classes).call();
    code = new Code(classes);
    return errors.getDiagnostics().stream()
        .filter(error -> error.getKind() == Diagnostic.Kind.ERROR)
        .findFirst()
        .map(
            error -> {
              String file =
                  requireNonNull(error.getSource(), () -> error.getMessage(Locale.ROOT)).getName();
              Repair repair = repairs.get(file);
              int position =
                  repair == null
                      ? (int) error.getPosition()
                      : repair.original((int) error.getPosition());
              return new CompileError(error, file, written.text(file).orElseThrow(), position)
                  .problem();
            });
  }

  private static Optional<SourceError> wrongPackage(String file, String text) {
    String name = Sources.folderOf(file).replace('/', '.').replaceAll("\\.$", "");
    String code = Lexer.code(text);
    Matcher line = Pattern.compile("\\s*package\\s+([\\w.]+)").matcher(code);
    if (code.isBlank() || name.equals(line.lookingAt() ? line.group(1) : "")) {
      return Optional.empty();
    }
    Place place = new Place(file, 1);
    Failure failure =
        Failure.note(place.fileName() + " does not name the package that it is in.")
            .because("The file must begin with this line:\npackage " + name + ";")
            .at(place);
    return Optional.of(new SourceError(file, -1, -1, SourceError.DOES_NOT_COMPILE, failure));
  }
}
