package coach.sandbox;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Which of a learner's methods can be entered without end. The others need not count a step as they
 * begin: whatever calls them is counted, and counting every small call doubled the time of a
 * search.
 */
final class Calls {
  /** For each name and descriptor, those that methods of that name and descriptor call. */
  private final Map<String, Set<String>> callees = new HashMap<>();

  /** Those handed to the JDK, which may call them from a loop that is not counted. */
  private final Set<String> handedOut = new HashSet<>();

  Calls(Collection<ClassNode> types) {
    for (ClassNode type : types) {
      for (MethodNode method : type.methods) {
        Set<String> called =
            callees.computeIfAbsent(method.name + method.desc, key -> new HashSet<>());
        for (AbstractInsnNode next : method.instructions) {
          if (next instanceof MethodInsnNode call) {
            called.add(call.name + call.desc);
          } else if (next instanceof InvokeDynamicInsnNode dynamic) {
            Stream.of(dynamic.bsmArgs)
                .filter(Handle.class::isInstance)
                .map(Handle.class::cast)
                .forEach(to -> handedOut.add(to.getName() + to.getDesc()));
          }
        }
        if ((method.access & Opcodes.ACC_BRIDGE) != 0
            || type.interfaces.stream().anyMatch(name -> name.startsWith("java/"))) {
          handedOut.add(method.name + method.desc);
        }
      }
    }
  }

  boolean mayRepeat(MethodNode method) {
    String self = method.name + method.desc;
    Set<String> reached = new HashSet<>();
    Queue<String> waiting = new ArrayDeque<>(List.of(self));
    while (!waiting.isEmpty()) {
      callees.getOrDefault(waiting.remove(), Set.of()).stream()
          .filter(reached::add)
          .forEach(waiting::add);
    }
    return reached.contains(self) || handedOut.contains(self);
  }
}
