package coach.sandbox;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives each run of a program static fields that are as new. A new loader would do that, but would
 * also throw away the JIT's work. So each class is made to fill its fields again when a run first
 * uses it, just as the JVM would. Only where that cannot be done is the loader new.
 */
final class Launches {
  private static final String RENEW = "$renew";
  private static final String FILL = "$fill";
  private static final String RUN = "$run";
  private static final int HIDDEN = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;

  private final Code code;
  private final Set<String> renewed = new HashSet<>();
  private final @Nullable Loader lasting;

  Launches(Code code) {
    this.code = code;
    code.readAll().stream()
        .filter(type -> isPlainClass(type) && hasStatics(type))
        .forEach(type -> renewed.add(type.name));
    lasting =
        code.readAll().stream().allMatch(type -> isPlainClass(type) || cannotChange(type))
            ? new Loader(code, name -> renewing(code.metered(name)))
            : null;
  }

  ClassLoader next() {
    Traps.beginRun();
    return lasting == null ? new Loader(code, code::metered) : lasting;
  }

  private static boolean isPlainClass(ClassNode type) {
    return (type.access & (Opcodes.ACC_INTERFACE | Opcodes.ACC_ENUM)) == 0;
  }

  private boolean hasStatics(ClassNode type) {
    return Statics.of(type).findAny().isPresent()
        || type.methods.stream().anyMatch(it -> it.name.equals("<clinit>"))
        || code.read(type.superName.replace('/', '.')).filter(this::hasStatics).isPresent();
  }

  /** The JVM lets nothing fill an enum or an interface twice. */
  private static boolean cannotChange(ClassNode type) {
    return type.fields.stream()
        .allMatch(
            field ->
                (field.access & (Opcodes.ACC_ENUM | Opcodes.ACC_SYNTHETIC)) != 0
                    || ((field.access & Opcodes.ACC_FINAL) != 0
                        && field.desc.matches("[ZBCSIJFD]|Ljava/lang/String;")));
  }

  private byte[] renewing(byte[] classFile) {
    ClassNode type = Code.parse(classFile);
    boolean isRenewed = renewed.contains(type.name);
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode next : method.instructions.toArray()) {
        if (next instanceof FieldInsnNode field
            && field.getOpcode() <= Opcodes.PUTSTATIC
            && renewed.contains(field.owner)
            && !field.owner.equals(type.name)) {
          method.instructions.insertBefore(field, call(field.owner, RENEW));
        }
      }
      if (isRenewed && method.name.equals("<clinit>")) {
        method.name = FILL;
        method.access = HIDDEN;
      } else if (isRenewed
          && (method.name.equals("<init>") || (method.access & Opcodes.ACC_STATIC) != 0)) {
        method.instructions.insert(call(type.name, RENEW));
      }
    }
    if (isRenewed) {
      type.methods.add(renewal(type));
      type.fields.add(new FieldNode(HIDDEN, RUN, "I", null, null));
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  /** Once in each run: the parent's, then every field to nothing, then the first values. */
  private MethodNode renewal(ClassNode type) {
    MethodNode method = new MethodNode(HIDDEN, RENEW, "()V", null, null);
    Label isDone = new Label();
    method.visitFieldInsn(Opcodes.GETSTATIC, type.name, RUN, "I");
    method.instructions.add(Redirects.trap("run", "()I"));
    method.visitJumpInsn(Opcodes.IF_ICMPEQ, isDone);
    method.instructions.add(Redirects.trap("run", "()I"));
    method.visitFieldInsn(Opcodes.PUTSTATIC, type.name, RUN, "I");
    for (FieldNode field : Statics.of(type).toList()) {
      field.access &= ~Opcodes.ACC_FINAL;
      method.visitInsn(
          switch (field.desc.charAt(0)) {
            case 'L', '[' -> Opcodes.ACONST_NULL;
            case 'J' -> Opcodes.LCONST_0;
            case 'F' -> Opcodes.FCONST_0;
            case 'D' -> Opcodes.DCONST_0;
            default -> Opcodes.ICONST_0;
          });
      method.visitFieldInsn(Opcodes.PUTSTATIC, type.name, field.name, field.desc);
    }
    if (renewed.contains(type.superName)) {
      method.instructions.add(call(type.superName, RENEW));
    }
    if (type.methods.stream().anyMatch(it -> it.name.equals(FILL))) {
      method.instructions.add(call(type.name, FILL));
    }
    method.visitLabel(isDone);
    method.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
    method.visitInsn(Opcodes.RETURN);
    method.visitMaxs(2, 0);
    return method;
  }

  private static MethodInsnNode call(String owner, String name) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, "()V", false);
  }
}
