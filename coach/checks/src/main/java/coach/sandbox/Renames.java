package coach.sandbox;

import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.SimpleRemapper;

/** Puts one class for another, and a plain stream for a parallel one, which would use threads. */
final class Renames extends SimpleRemapper {
  private static final Map<String, String> PLAIN =
      Map.of("parallelStream", "stream", "parallel", "sequential");

  Renames(Map<String, String> classes) {
    super(Opcodes.ASM9, classes);
  }

  /** Whoever the owner is, since a learner's class may have inherited the method. */
  @Override
  public String mapMethodName(String owner, String name, String descriptor) {
    return descriptor.startsWith("()Ljava/util/stream/") ? PLAIN.getOrDefault(name, name) : name;
  }
}
