package coach.evidence;

import coach.build.Build;
import coach.course.Sources;
import coach.sandbox.Code;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Lets a changed copy of a learner's code call static methods of ours. Javac and the allow-list see
 * only a dummy. The real class is outside the learner's, so theirs keep no state for it.
 *
 * @param methods the dummy's, as Java
 */
public record Hook(Class<?> real, String methods) {
  /** What the copy calls it. */
  public String name() {
    return "katahook." + real.getSimpleName();
  }

  public Sources addedTo(Sources sources) {
    return sources.with(
        name().replace('.', '/') + ".java",
        "package katahook; public class " + real.getSimpleName() + " { " + methods + " }");
  }

  /** Puts a class in the dummy's place that has nothing but what it inherits from the real one. */
  public Code connected(Build build) {
    ClassWriter heir = new ClassWriter(0);
    heir.visit(
        Opcodes.V17,
        Opcodes.ACC_PUBLIC,
        name().replace('.', '/'),
        null,
        org.objectweb.asm.Type.getInternalName(real),
        null);
    Map<String, byte[]> all = new HashMap<>(build.classes());
    all.put(name(), heir.toByteArray());
    return new Code(build.code().course(), all);
  }
}
