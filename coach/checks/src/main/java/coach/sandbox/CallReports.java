package coach.sandbox;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes a method tell the {@link Probe} what it is given, and what object it gives or makes. */
final class CallReports {
  private static final Type OBJECT = Type.getType(Object.class);

  private CallReports() {}

  static void addTo(ClassNode type, MethodNode method) {
    if ((method.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) != 0
        || method.name.equals("<clinit>")) {
      return;
    }
    boolean makes = method.name.equals("<init>");
    for (AbstractInsnNode next : method.instructions.toArray()) {
      if (next.getOpcode() == Opcodes.ARETURN || (makes && next.getOpcode() == Opcodes.RETURN)) {
        method.instructions.insertBefore(
            next, makes ? new VarInsnNode(Opcodes.ALOAD, 0) : new InsnNode(Opcodes.DUP));
        method.instructions.insertBefore(next, Redirects.trap("gave", "(Ljava/lang/Object;)V"));
      }
    }
    MethodNode entry = new MethodNode();
    GeneratorAdapter code = new GeneratorAdapter(entry, method.access, method.name, method.desc);
    code.push(type.name.replaceAll(".*/", "").replace('$', '.'));
    code.push(method.name);
    if (makes || (method.access & Opcodes.ACC_STATIC) != 0) {
      code.push((String) null);
    } else {
      code.loadThis();
    }
    code.loadArgArray();
    Type text = Type.getType(String.class);
    entry.instructions.add(
        Redirects.trap(
            "called",
            Type.getMethodDescriptor(
                Type.VOID_TYPE, text, text, OBJECT, Type.getType(Object[].class))));
    method.instructions.insert(entry.instructions);
    method.maxStack += 8;
  }
}
