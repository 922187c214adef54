package coach.build;

import java.util.Map;

/** Loads classes that were compiled in memory, as they are. It is no place for a learner's code. */
public final class PlainLoader extends ClassLoader {
  private final Map<String, byte[]> classes;

  /** Takes class files by class name. */
  public PlainLoader(Map<String, byte[]> classes) {
    super(PlainLoader.class.getClassLoader());
    this.classes = classes;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    if (bytes == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, bytes, 0, bytes.length);
  }
}
