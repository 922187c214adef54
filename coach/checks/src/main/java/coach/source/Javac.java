package coach.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** The JDK's compiler, set up for sources in memory. It keeps its index of the JDK between uses. */
public final class Javac {
  private static @Nullable StandardJavaFileManager jdk;

  private static final int NEWEST_JAVA = 25;

  private Javac() {}

  /** The level of the JDK that runs this. */
  public static int defaultRelease() {
    return Math.min(Runtime.version().feature(), NEWEST_JAVA);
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
    List<Unit> units =
        sources.files().entrySet().stream()
            // Of two classes with one name, javac blames the later. That should be the learner's
            // copy.
            .sorted(
                Comparator.comparing(
                    file -> CourseSources.starters().text(file.getKey()).isEmpty()))
            .map(file -> new Unit(file.getKey(), file.getValue()))
            .toList();
    JavaFileManager memory =
        new ForwardingJavaFileManager<>(jdk()) {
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

  private static synchronized StandardJavaFileManager jdk() {
    if (jdk == null) {
      jdk = ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, Locale.ROOT, UTF_8);
      try {
        jdk.setLocation(StandardLocation.CLASS_PATH, List.of());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return jdk;
  }
}
