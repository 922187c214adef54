package coach.sandbox;

import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Pieces of compiled code: the outline of each class, and the body of each method. Line numbers and
 * the names of local variables are left out. Checks seed chance and stop the clock, so code that
 * has all the pieces that a passing check ran would pass it too.
 */
public record Footprint(Map<String, String> pieces) implements Serializable {
  static Footprint of(Map<String, byte[]> classes) {
    Map<String, String> pieces = new HashMap<>();
    classes.forEach(
        (name, classFile) -> {
          ClassNode read = new ClassNode();
          new ClassReader(classFile).accept(read, ClassReader.SKIP_DEBUG);
          Map<String, String> renamed = new HashMap<>();
          read.methods.forEach(
              method ->
                  renamed.put(read.name + "." + method.name + method.desc, nameOf(read, method)));
          ClassNode type = new ClassNode();
          read.accept(new ClassRemapper(type, new SimpleRemapper(Opcodes.ASM9, renamed)));
          pieces.put(name, bytes(type, writer -> outline(type, writer)));
          type.methods.forEach(
              method -> pieces.put(key(type, method), bytes(type, method::accept)));
        });
    return new Footprint(pieces);
  }

  static String key(ClassNode type, MethodNode method) {
    return type.name + "." + nameOf(type, method) + method.desc;
  }

  /** javac may number lambdas through a whole class. Here each method counts its own. */
  private static String nameOf(ClassNode type, MethodNode method) {
    if ((method.access & Opcodes.ACC_SYNTHETIC) == 0 || !method.name.startsWith("lambda$")) {
      return method.name;
    }
    String stem = method.name.substring(0, method.name.lastIndexOf('$') + 1);
    return stem
        + "#"
        + type.methods.stream().filter(each -> each.name.startsWith(stem)).toList().indexOf(method);
  }

  /** A method that is not private matters even if it is never entered: it could override one. */
  private static void outline(ClassNode type, ClassWriter writer) {
    type.fields.forEach(field -> field.accept(writer));
    type.methods.stream()
        .filter(method -> (method.access & Opcodes.ACC_PRIVATE) == 0)
        .forEach(
            method ->
                writer.visitMethod(
                    method.access, method.name, method.desc, method.signature, null));
  }

  private static String bytes(ClassNode type, Consumer<ClassWriter> contents) {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(
        type.version,
        type.access,
        type.name,
        type.signature,
        type.superName,
        type.interfaces.toArray(new String[0]));
    contents.accept(writer);
    return new String(writer.toByteArray(), StandardCharsets.ISO_8859_1);
  }

  public boolean isIn(Code code) {
    return code.footprint().pieces.entrySet().containsAll(pieces.entrySet());
  }
}
