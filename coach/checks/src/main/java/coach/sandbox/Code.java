package coach.sandbox;

import static java.util.Objects.requireNonNull;

import coach.course.Resources;
import coach.course.Stage;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** A learner's compiled classes, and where the stage tests that go with them are. */
public final class Code {
  private static final Map<String, Optional<byte[]>> TESTS = new ConcurrentHashMap<>();
  private static final Map<String, Sandbox> OUTLINES = new ConcurrentHashMap<>();

  private final Map<String, byte[]> classes;
  private final String testRoot;
  private final Map<String, byte[]> metered = new ConcurrentHashMap<>();
  private final Map<String, ClassNode> parsed = new ConcurrentHashMap<>();
  private final Recording recording = new Recording();
  private @Nullable Footprint whole;
  private @Nullable Calls calls;

  /** Takes class files by class name, and the resource folder of the tests: "" or "name/". */
  public Code(Map<String, byte[]> classes, String testRoot) {
    this.classes = classes;
    this.testRoot = testRoot;
  }

  /** What Maven or an IDE compiled: every class in the folder that holds the stage's own. */
  public static Code onClassPath(Stage stage) {
    String name = stage.className().replace('.', '/') + ".class";
    URL url = Code.class.getResource("/" + name);
    Map<String, byte[]> classes = new HashMap<>();
    if (url != null) {
      try {
        Path root = Path.of(url.toURI());
        for (int up = Path.of(name).getNameCount(); up > 0; up--) {
          root = requireNonNull(root.getParent());
        }
        for (String file : Resources.filesUnder(root)) {
          if (file.endsWith(".class")) {
            String className = file.replaceAll("\\.class$", "").replace('/', '.');
            classes.put(className, Files.readAllBytes(root.resolve(file)));
          }
        }
      } catch (IOException | URISyntaxException e) {
        throw new IllegalStateException("Cannot read the classes beside " + url, e);
      }
    }
    return new Code(classes, "");
  }

  public boolean has(String className) {
    return classes.containsKey(className);
  }

  public Optional<ClassNode> read(String className) {
    return Optional.ofNullable(classes.get(className))
        .map(bytes -> parsed.computeIfAbsent(className, name -> parse(bytes)));
  }

  /** A stage's JUnit class, for JUnit to find the tests in. What runs is its twin in a sandbox. */
  public Class<?> outline(Stage stage) {
    try {
      return OUTLINES
          .computeIfAbsent(testRoot, root -> new Sandbox(new Code(Map.of(), root), stage))
          .loadClass(stage.testClass());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(stage.title() + " has no JUnit class", e);
    }
  }

  boolean hasStaticState(Predicate<String> isLoaded) {
    return classes.keySet().stream()
        .filter(isLoaded)
        .flatMap(name -> read(name).orElseThrow().fields.stream())
        .anyMatch(field -> (field.access & Opcodes.ACC_STATIC) != 0 && field.value == null);
  }

  public static ClassNode parse(byte[] classFile) {
    ClassNode node = new ClassNode();
    new ClassReader(classFile).accept(node, 0);
    return node;
  }

  public Recording recording() {
    return recording;
  }

  public Footprint footprint() {
    if (whole == null) {
      whole = Footprint.of(classes);
    }
    return whole;
  }

  byte[] metered(String className) {
    recording.load(className);
    return metered.computeIfAbsent(
        className, name -> Instrumenter.meter(read(name).orElseThrow(), calls(), recording));
  }

  private Calls calls() {
    if (calls == null) {
      calls = new Calls(classes.keySet().stream().flatMap(name -> read(name).stream()).toList());
    }
    return calls;
  }

  Optional<byte[]> test(String className) {
    return TESTS.computeIfAbsent(
        testRoot + className.replace('.', '/') + ".class", Resources::bytes);
  }

  String testRoot() {
    return testRoot;
  }
}
