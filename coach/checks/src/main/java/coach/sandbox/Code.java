package coach.sandbox;

import coach.course.Course;
import coach.course.Places;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** A learner's compiled classes, as written and as they are run. */
public final class Code {
  /** What the code tells the {@link Probe} of, besides what it prints and reads. */
  enum Reports {
    NOTHING,
    LINES,
    CALLS
  }

  private final Course course;
  private final Map<String, byte[]> classes;
  private final Reports reports;
  private final Map<String, byte[]> metered = new HashMap<>();
  private final Map<String, ClassNode> parsed = new HashMap<>();
  private @Nullable Instrumenter instrumenter;
  private @Nullable Loader loader;
  private @Nullable Launches launches;

  /** Takes class files by class name. */
  public Code(Course course, Map<String, byte[]> classes) {
    this(course, classes, Reports.NOTHING);
  }

  private Code(Course course, Map<String, byte[]> classes, Reports reports) {
    this.course = course;
    this.classes = Map.copyOf(classes);
    this.reports = reports;
  }

  /** The course's starters, as they were compiled. */
  public static Code ofStarters(Course course) {
    return course.keep(
        "starters' code",
        Code.class,
        () -> {
          Map<String, byte[]> classes = new HashMap<>();
          course
              .files()
              .under(Places.STARTER_CLASSES)
              .files()
              .forEach(
                  (file, bytes) ->
                      classes.put(file.replace(".class", "").replace('/', '.'), bytes));
          return new Code(course, classes);
        });
  }

  public Course course() {
    return course;
  }

  /** The same code, made to tell the {@link Probe} of each line. */
  public Code withLines() {
    return new Code(course, classes, Reports.LINES);
  }

  /** The same code, made to tell it of each call that a test makes. */
  public Code withCalls() {
    return new Code(course, classes, Reports.CALLS);
  }

  /** In bytes. */
  public long size() {
    return classes.values().stream().mapToLong(bytes -> bytes.length).sum();
  }

  public Set<String> names() {
    return new TreeSet<>(classes.keySet());
  }

  public boolean has(String className) {
    return classes.containsKey(className);
  }

  public Optional<ClassNode> read(String className) {
    return Optional.ofNullable(classes.get(className))
        .map(bytes -> parsed.computeIfAbsent(className, name -> parse(bytes)));
  }

  public List<ClassNode> readAll() {
    return names().stream().flatMap(name -> read(name).stream()).toList();
  }

  /** All but those of whole programs, which begin afresh each time that they are run. */
  public List<ClassNode> lasting() {
    return readAll().stream().filter(type -> !course.isInAProgram(type.name)).toList();
  }

  public static ClassNode parse(byte[] classFile) {
    ClassNode node = new ClassNode();
    new ClassReader(classFile).accept(node, 0);
    return node;
  }

  byte[] metered(String className) {
    if (instrumenter == null) {
      instrumenter = new Instrumenter(course, readAll(), reports);
    }
    Instrumenter ready = instrumenter;
    return metered.computeIfAbsent(className, name -> ready.rewrite(read(name).orElseThrow()));
  }

  /** The loader of the stage that is running. It stays for the next only if it is as new. */
  public Loader loader() {
    if (loader == null) {
      loader = Loader.of(this);
    }
    return loader;
  }

  /** The classes for one run of a program, with static fields that no earlier run has touched. */
  public ClassLoader launch() {
    if (launches == null) {
      launches = new Launches(this);
    }
    return launches.next();
  }

  void discardLoader() {
    loader = null;
  }

  boolean isStateless() {
    return loader().isStateless();
  }
}
