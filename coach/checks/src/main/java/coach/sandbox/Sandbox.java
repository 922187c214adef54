package coach.sandbox;

import coach.course.Course;
import coach.course.Stage;
import java.io.IOException;
import java.net.URL;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;

/**
 * Loads a learner's classes, metered, with the tests that call them. Each stage gets its own, so no
 * verdict depends on what an earlier stage left in a static field.
 */
public final class Sandbox extends ClassLoader {
  private final Code code;
  private final Stage stage;
  private final String coursePackage;
  private boolean usedChance;

  public Sandbox(Code code, Stage stage) {
    super(Sandbox.class.getClassLoader());
    this.code = code;
    this.stage = stage;
    this.coursePackage = stage.className().substring(0, stage.className().indexOf('.') + 1);
  }

  /** The sandbox of the test that this thread is running. */
  public static Sandbox current() {
    return (Sandbox) Thread.currentThread().getContextClassLoader();
  }

  public Code code() {
    return code;
  }

  public Stage stage() {
    return stage;
  }

  /** The frames that are in the learner's code, innermost first. */
  public List<StackTraceElement> frames(StackTraceElement[] trace) {
    return Arrays.stream(trace)
        .filter(frame -> code.has(frame.getClassName()) && frame.getLineNumber() > 0)
        .toList();
  }

  /** Whether a static field, and not chance, would explain two different answers to one call. */
  public boolean mayRemember() {
    return !usedChance && code.hasStaticState(name -> findLoadedClass(name) != null);
  }

  void noteChance() {
    usedChance = true;
  }

  /** The stage that owns the member of this frame, if it is not the one being checked. */
  public Optional<Stage> otherStage(StackTraceElement frame) {
    String type = frame.getClassName();
    String method = frame.getMethodName();
    String member = method.equals("<init>") ? type.substring(type.lastIndexOf('.') + 1) : method;
    return Course.owner(type, member).filter(owner -> !owner.equals(stage));
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (!code.has(name) && !name.startsWith(coursePackage)) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    byte[] bytes =
        code.has(name)
            ? code.metered(name)
            : code.test(name).orElseThrow(() -> new ClassNotFoundException(name));
    return defineClass(name, bytes, 0, bytes.length);
  }

  /** Cucumber finds its steps by asking for their package's folder. */
  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    boolean ours = name.replace('/', '.').startsWith(coursePackage);
    URL tests = ours ? getResource(code.testRoot() + name) : null;
    return tests == null
        ? super.getResources(name)
        : Collections.enumeration(List.of(Unpacked.folder(code.testRoot() + name, tests)));
  }
}
