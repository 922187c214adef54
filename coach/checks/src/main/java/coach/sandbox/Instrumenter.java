package coach.sandbox;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites a class so that it reports each step to the {@link Meter}, and calls {@link Traps}. */
final class Instrumenter {
  private static final String METER = "coach/sandbox/Meter";
  private static final String TRAPS = "coach/sandbox/Traps";
  private static final Set<String> TRAPPED =
      Set.of(
          "java/lang/System.exit(I)V",
          "java/lang/System.console()Ljava/io/Console;",
          "java/lang/System.currentTimeMillis()J",
          "java/lang/System.nanoTime()J",
          "java/lang/Runtime.exit(I)V",
          "java/lang/Runtime.halt(I)V",
          "java/lang/Thread.sleep(J)V",
          "java/util/concurrent/TimeUnit.sleep(J)V",
          "java/lang/Math.random()D",
          "java/util/Collections.shuffle(Ljava/util/List;)V",
          "java/util/Random.current()Ljava/util/Random;",
          "java/util/Scanner.hasNextLine()Z");

  /** These cannot be given a seed, so a plain {@code Random} takes their place. */
  private static final SimpleRemapper UNSEEDED =
      new SimpleRemapper(
          Opcodes.ASM9,
          Map.of(
              "java/util/concurrent/ThreadLocalRandom",
              "java/util/Random",
              "java/security/SecureRandom",
              "java/util/Random"));

  private Instrumenter() {}

  static byte[] meter(ClassNode original, Calls calls, Recording recording) {
    ClassNode type = new ClassNode();
    original.accept(new ClassRemapper(type, UNSEEDED));
    for (int i = 0; i < type.methods.size(); i++) {
      MethodNode method = type.methods.get(i);
      MethodNode written = original.methods.get(i);
      if (method.instructions.size() > 0) {
        meter(method.instructions);
        meterEntry(
            method.instructions,
            recording.number(Footprint.key(original, written)),
            calls.mayRepeat(written));
        method.maxStack += 2;
      }
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  private static void meter(InsnList code) {
    Map<LabelNode, Integer> passed = new HashMap<>();
    int line = 0;
    for (AbstractInsnNode next : code.toArray()) {
      if (next instanceof LabelNode label) {
        line = label.getNext() instanceof LineNumberNode number ? number.line : line;
        passed.put(label, line);
      } else if (next instanceof JumpInsnNode jump && passed.containsKey(jump.label)) {
        code.insertBefore(jump, new LdcInsnNode(passed.get(jump.label)));
        code.insertBefore(jump, call(METER, "loop", "(I)V"));
      } else if (next instanceof MethodInsnNode call) {
        trap(code, call);
      } else if (next instanceof InvokeDynamicInsnNode dynamic) {
        Arrays.setAll(dynamic.bsmArgs, i -> trap(dynamic.bsmArgs[i]));
      }
    }
  }

  /** The step gets the method's first line, so that it has one in a stack trace. */
  private static void meterEntry(InsnList code, int number, boolean isStep) {
    LabelNode start = new LabelNode();
    code.insert(call(METER, isStep ? "enter" : "visit", "(I)V"));
    code.insert(new LdcInsnNode(number));
    for (AbstractInsnNode next : code) {
      if (next instanceof LineNumberNode first) {
        code.insert(new LineNumberNode(first.line, start));
        break;
      }
    }
    code.insert(start);
  }

  private static void trap(InsnList code, MethodInsnNode call) {
    String member = call.owner + "." + call.name + call.desc;
    if (TRAPPED.contains(member)) {
      boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
      code.set(call, call(TRAPS, call.name, asStatic(isStatic, call.owner, call.desc)));
    } else if (member.equals("java/util/Random.<init>()V")) {
      code.insertBefore(call, call(TRAPS, "seed", "()J"));
      call.desc = "(J)V";
    }
  }

  /** The same for a method reference, such as {@code System::exit}. */
  private static Object trap(Object argument) {
    if (argument instanceof Handle to
        && TRAPPED.contains(to.getOwner() + "." + to.getName() + to.getDesc())) {
      String type = asStatic(to.getTag() == Opcodes.H_INVOKESTATIC, to.getOwner(), to.getDesc());
      return new Handle(Opcodes.H_INVOKESTATIC, TRAPS, to.getName(), type, false);
    }
    return argument;
  }

  private static String asStatic(boolean isStatic, String owner, String descriptor) {
    return isStatic ? descriptor : "(L" + owner + ";" + descriptor.substring(1);
  }

  private static MethodInsnNode call(String owner, String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
  }
}
