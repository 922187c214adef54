package coach.sandbox;

import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Which of a learner's methods might change an object that was there before they were called. If
 * none of those has run, an object need not be read back, nor built anew for the next input.
 */
final class Writes {
  private static final Pattern HARMLESS =
      Pattern.compile(
          "java/lang/(String\\.(?!getChars|getBytes)|(Character|Integer|Boolean|Math)\\.|Object\\.<init>|Record\\.<init>|IllegalArgumentException\\.<init>)"
              + "|java/util/(List|ArrayList)\\.(get|size)$|java/util/Objects\\.(equals|requireNonNull)$"
              + "|java/util/stream/(Int)?Stream\\.(range|rangeClosed|anyMatch|allMatch|noneMatch|filter|count)$");

  private Writes() {}

  /** A call to another of the learner's methods is for that one to report. */
  static boolean mayWrite(ClassNode type, MethodNode method, Map<String, ClassNode> own) {
    boolean fillsARecord =
        method.name.equals("<init>") && type.superName.equals("java/lang/Record");
    for (AbstractInsnNode next : method.instructions) {
      int opcode = next.getOpcode();
      if (opcode == Opcodes.PUTSTATIC
          || (opcode == Opcodes.PUTFIELD && !fillsARecord)
          || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)) {
        return true;
      } else if (next instanceof MethodInsnNode call
          && !isHarmless(call.owner, call.name, call.desc, own)) {
        return true;
      } else if (next instanceof InvokeDynamicInsnNode dynamic
          && Stream.of(dynamic.bsmArgs)
              .anyMatch(
                  argument ->
                      argument instanceof Handle to
                          && !isHarmless(to.getOwner(), to.getName(), to.getDesc(), own))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isHarmless(
      String owner, String name, String descriptor, Map<String, ClassNode> own) {
    ClassNode type = own.get(owner);
    return type == null
        ? HARMLESS.matcher(owner + "." + name).lookingAt()
        : type.methods.stream()
            .anyMatch(
                method ->
                    method.name.equals(name)
                        && method.desc.equals(descriptor)
                        && method.instructions.size() > 0);
  }
}
