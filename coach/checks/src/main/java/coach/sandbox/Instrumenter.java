package coach.sandbox;

import static java.util.stream.Collectors.toMap;

import coach.course.Course;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites a learner's classes so that they report each step to the sandbox, through {@link Traps}.
 */
final class Instrumenter {
  private final Calls calls;
  private final Redirects redirects;
  private final Map<String, ClassNode> own;
  private final Course course;
  private final Code.Reports reports;

  Instrumenter(Course course, List<ClassNode> all, Code.Reports reports) {
    this.course = course;
    this.calls = new Calls(all);
    this.redirects = new Redirects(all);
    this.own = all.stream().collect(toMap(type -> type.name, type -> type));
    this.reports = reports;
  }

  byte[] rewrite(ClassNode original) {
    ClassNode type = redirects.applyTo(original);
    for (int i = 0; i < original.methods.size(); i++) {
      MethodNode method = type.methods.get(i);
      if (method.instructions.size() > 0) {
        meterLoops(method.instructions);
        if (reports == Code.Reports.LINES) {
          reportLines(type, method.instructions);
        } else if (reports == Code.Reports.CALLS) {
          CallReports.addTo(type, method);
        }
        if (calls.mayRepeat(original.methods.get(i))) {
          meterEntry(method.instructions);
        }
        if (Writes.mayWrite(original, original.methods.get(i), own)) {
          method.instructions.insert(Redirects.trap("mayWrite", "()V"));
        }
        if (onlyPrints(type, method)) {
          skipIfIgnored(method.instructions);
        }
        method.maxStack += 4;
      }
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  private static void meterLoops(InsnList code) {
    Map<LabelNode, Integer> passed = new HashMap<>();
    int line = 0;
    for (AbstractInsnNode next : code.toArray()) {
      if (next instanceof LabelNode label) {
        line = label.getNext() instanceof LineNumberNode number ? number.line : line;
        passed.put(label, line);
      } else if (next instanceof JumpInsnNode jump && passed.containsKey(jump.label)) {
        code.insertBefore(jump, new LdcInsnNode(passed.get(jump.label)));
        code.insertBefore(jump, Redirects.trap("step", "(I)V"));
      }
    }
  }

  /** The step gets the method's first line, so that it has one in a stack trace. */
  private static void meterEntry(InsnList code) {
    LabelNode start = new LabelNode();
    code.insert(Redirects.trap("step", "(I)V"));
    code.insert(new LdcInsnNode(0));
    for (AbstractInsnNode next : code) {
      if (next instanceof LineNumberNode first) {
        code.insert(new LineNumberNode(first.line, start));
        break;
      }
    }
    code.insert(start);
  }

  private static void reportLines(ClassNode type, InsnList code) {
    String file = type.name.substring(0, type.name.lastIndexOf('/') + 1) + type.sourceFile;
    int line = 0;
    for (AbstractInsnNode next : code.toArray()) {
      line = next instanceof LineNumberNode number ? number.line : line;
      if (line > 0 && next.getOpcode() >= 0) {
        InsnList report = new InsnList();
        report.add(new LdcInsnNode(file));
        report.add(new LdcInsnNode(line));
        report.add(Redirects.trap("line", "(Ljava/lang/String;I)V"));
        // A frame may know a new object by the label before it, so nothing comes between the two.
        if (next.getOpcode() == Opcodes.NEW) {
          code.insert(next, report);
        } else {
          code.insertBefore(next, report);
        }
        line = 0;
      }
    }
  }

  private boolean onlyPrints(ClassNode type, MethodNode method) {
    return method.desc.endsWith(")V")
        && course
            .owner(type.name.replace('/', '.'), method.name)
            .filter(stage -> stage.data().values("only").contains("prints"))
            .isPresent();
  }

  /** Printing at each of a search's two million steps would take most of a minute. */
  private static void skipIfIgnored(InsnList code) {
    LabelNode wanted = new LabelNode();
    InsnList skip = new InsnList();
    skip.add(Redirects.trap("isOutputIgnored", "()Z"));
    skip.add(new JumpInsnNode(Opcodes.IFEQ, wanted));
    skip.add(new InsnNode(Opcodes.RETURN));
    skip.add(wanted);
    skip.add(new FrameNode(Opcodes.F_SAME, 0, null, 0, null));
    skip.add(new InsnNode(Opcodes.NOP));
    code.insert(skip);
  }
}
