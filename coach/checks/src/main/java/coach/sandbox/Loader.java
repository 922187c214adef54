package coach.sandbox;

import coach.course.Bundle;
import coach.course.Course;
import coach.course.Places;
import java.net.URL;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Loads a learner's classes, metered, with the tests and steps that call them. Where nothing can be
 * left behind in a static field, one loader serves stage after stage, and keeps the JIT's work.
 */
public final class Loader extends ClassLoader {
  private final Code code;
  private final Function<String, byte[]> learners;
  private final Map<Object, Object> kept = new HashMap<>();

  /** What the static fields held at first, if they are all plain values. */
  private @Nullable String tables;

  private Map<java.lang.reflect.Field, @Nullable Object> firstValues = Map.of();

  /** Takes a way to the class file of each of the learner's classes. */
  Loader(Code code, Function<String, byte[]> learners) {
    super(Loader.class.getClassLoader());
    this.learners = learners;
    this.code = code;
  }

  static Loader of(Code code) {
    Loader loader = new Loader(code, code::metered);
    if (new Statics(code).arePlain()) {
      try {
        loader.firstValues = new Statics(code).values(loader);
        loader.tables = Statics.text(loader.firstValues);
      } catch (Error failsAsItLoads) {
        Meter.allow(0);
        return new Loader(
            code, code::metered); // The tests are to meet that themselves, and explain it.
      }
    }
    return loader;
  }

  boolean isStateless() {
    return tables != null;
  }

  boolean isAsNew() {
    return tables != null && tables.equals(Statics.text(new Statics(code).values(this)));
  }

  /** Sets the static fields back, where that can be done, and tells whether all is then as new. */
  public boolean renew() {
    Statics.restore(firstValues);
    return isAsNew();
  }

  boolean hasStaticFields() {
    return code.names().stream()
        .filter(name -> findLoadedClass(name) != null)
        .anyMatch(name -> Statics.of(code.read(name).orElseThrow()).findAny().isPresent());
  }

  /** For something that is slow to make from these classes, and should last as long as they do. */
  public <T> T keep(Object key, Class<T> type, Supplier<T> make) {
    return type.cast(kept.computeIfAbsent(key, unused -> make.get()));
  }

  /** Whether the tests or the checks have a class of this name, with slashes. */
  public static boolean isOurs(Course course, String name) {
    URL url = Loader.class.getResource("/" + name + ".class");
    // An IDE puts what it made of the learner's own files on the class path too.
    return course.files().has(Places.TEST_CLASSES + name + ".class")
        || (url != null && !url.getPath().matches(".*/exercises/target/(\\w+/)?classes/.*"));
  }

  /** The names of the class files in one of the tests' packages. */
  public Set<String> classFilesIn(String testPackage) {
    return code.course()
        .files()
        .under(Places.TEST_CLASSES + testPackage.replace('.', '/') + "/")
        .files()
        .keySet();
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    // Steps that all tracks share may name a class that this stage does not need. Its starter will
    // do.
    Bundle files = code.course().files();
    String file = name.replace('.', '/') + ".class";
    if (!code.has(name)
        && !files.has(Places.TEST_CLASSES + file)
        && !files.has(Places.STARTER_CLASSES + file)) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    byte[] bytes =
        code.has(name)
            ? learners.apply(name)
            : files
                .bytes(Places.TEST_CLASSES + file)
                .or(() -> files.bytes(Places.STARTER_CLASSES + file))
                .orElseThrow(() -> new ClassNotFoundException(name));
    return defineClass(name, bytes, 0, bytes.length);
  }
}
