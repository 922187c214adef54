package coach.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.BadInput;
import coach.course.Sources;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler, set up for sources in memory. It keeps its index of the JDK between uses. */
public final class Javac {
  private static final Map<Library, StandardJavaFileManager> INDEXES = new EnumMap<>(Library.class);

  public static final int OLDEST_JAVA = 17;
  private static final int NEWEST_JAVA = 25;

  private Javac() {}

  /** What sources may build on, besides each other and the JDK. */
  public enum Library {
    JDK,
    /** All that this program has: JUnit, AssertJ, Cucumber, the checks and the course's plugins. */
    ALL;

    /** Inside Maven, and in a notebook, that is not the JVM's own class path. */
    private List<File> classPath() throws URISyntaxException {
      List<File> places = new ArrayList<>();
      if (this == ALL && Javac.class.getClassLoader() instanceof URLClassLoader own) {
        for (URL place : own.getURLs()) {
          places.add(new File(place.toURI()));
        }
      } else if (this == ALL) {
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(File::new)
            .forEach(places::add);
      }
      // What was compiled from the learner's files, or from the tests, is never built on.
      places.removeIf(place -> place.getPath().matches(".*exercises.target.*"));
      return places;
    }
  }

  /** The level of the JDK that runs this. */
  public static int defaultRelease() {
    return Math.min(Runtime.version().feature(), NEWEST_JAVA);
  }

  /** The level of Java that was asked for, if this JDK can compile the course at it. */
  public static int release(String level) {
    int newest = defaultRelease();
    for (int each = OLDEST_JAVA; each <= newest; each++) {
      if (level.equals(String.valueOf(each))) {
        return each;
      }
    }
    throw new BadInput(
        "The Java level must be from %s to %s with this JDK, not %s."
            .formatted(OLDEST_JAVA, newest, level));
  }

  /** One file of source, by its path from the source root. */
  public static final class Unit extends SimpleJavaFileObject {
    private final String file;
    private final String text;

    Unit(String file, String text) {
      super(URI.create("memory:///" + file.replaceAll("[^\\w/.]", "_")), Kind.SOURCE);
      this.file = file;
      this.text = text;
    }

    @Override
    public String getName() {
      return file;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return ("/" + file).endsWith("/" + simpleName + kind.extension);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }

  /**
   * Class files go to the map, by class name. The sources see nothing but the JDK and each other.
   */
  public static JavacTask task(
      Sources sources,
      List<String> options,
      DiagnosticCollector<JavaFileObject> errors,
      Map<String, byte[]> classes) {
    return task(sources, Library.JDK, options, errors, classes);
  }

  public static JavacTask task(
      Sources sources,
      Library library,
      List<String> options,
      DiagnosticCollector<JavaFileObject> errors,
      Map<String, byte[]> classes) {
    return task(sources, file -> true, library, options, errors, classes);
  }

  /** Of two classes with one name, javac blames the later. So the course's own files go first. */
  public static JavacTask task(
      Sources sources,
      Predicate<String> goesFirst,
      Library library,
      List<String> options,
      DiagnosticCollector<JavaFileObject> errors,
      Map<String, byte[]> classes) {
    List<Unit> units =
        sources.files().entrySet().stream()
            .sorted(Comparator.comparing(file -> !goesFirst.test(file.getKey())))
            .map(file -> new Unit(file.getKey(), file.getValue()))
            .toList();
    JavaFileManager memory =
        new ForwardingJavaFileManager<>(indexOf(library)) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location where, String name, JavaFileObject.Kind kind, FileObject source) {
            return classFile(name, classes);
          }
        };
    return (JavacTask)
        ToolProvider.getSystemJavaCompiler()
            .getTask(Writer.nullWriter(), memory, errors, options, null, units);
  }

  /** A task that leaves the tree as it was written, and reports every error of every kind. */
  public static JavacTask reading(
      Sources sources, int release, DiagnosticCollector<JavaFileObject> errors) {
    List<String> options =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-nowarn",
                "-Xlint:none",
                "-Xmaxerrs",
                "100000",
                "-XDallowStringFolding=false",
                "-XDshould-stop.ifError=FLOW"));
    if (release != Runtime.version().feature()) {
      options.addAll(List.of("--release", String.valueOf(release)));
    }
    return task(sources, options, errors, new HashMap<>());
  }

  public static int syntaxErrors(String text) {
    DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
    try {
      task(new Sources(Map.of("Any.java", text)), List.of(), errors, new HashMap<>()).parse();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return errors.getDiagnostics().size();
  }

  private static JavaFileObject classFile(String name, Map<String, byte[]> classes) {
    return new SimpleJavaFileObject(URI.create("memory:///class"), JavaFileObject.Kind.CLASS) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(name, toByteArray());
          }
        };
      }
    };
  }

  private static synchronized StandardJavaFileManager indexOf(Library library) {
    StandardJavaFileManager index = INDEXES.get(library);
    if (index == null) {
      index = ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, Locale.ROOT, UTF_8);
      try {
        index.setLocation(StandardLocation.CLASS_PATH, library.classPath());
        // Or else it would take the course's own sources, which are packed with the classes.
        index.setLocation(StandardLocation.SOURCE_PATH, List.of());
      } catch (IOException | URISyntaxException e) {
        throw new IllegalStateException(e);
      }
      INDEXES.put(library, index);
    }
    return index;
  }
}
