package coach.judge;

import coach.check.Thrown;
import coach.course.Signature;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Input;
import coach.result.Place;
import coach.sandbox.Code;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;

/** Finds a stage's members in the compiled code. */
record MemberCode(Stage stage, Code code) {
  private static final Set<Integer> IN_A_TODO =
      Set.of(
          Opcodes.NEW,
          Opcodes.DUP,
          Opcodes.ATHROW,
          Opcodes.ALOAD,
          Opcodes.ASTORE,
          Opcodes.INVOKESPECIAL);

  /** The start of the member that the failing call ends on, or else of the first. */
  Place calledIn(Failure failure) {
    if (stage.isProgram()) {
      return start();
    }
    String call = failure.input().map(Input::java).orElse("");
    return start(
        stage.members().stream()
            .max(Comparator.comparingInt(member -> call.lastIndexOf(member.name() + "(")))
            .orElseThrow());
  }

  Place start() {
    return start(
        stage.isProgram() ? new Signature("void main(String[] args)") : stage.members().get(0));
  }

  /** The member's first line of code, or else the top of the file. */
  Place start(Signature member) {
    int line = 0;
    for (AbstractInsnNode next : instructions(member)) {
      line = next instanceof LineNumberNode number ? number.line : line;
      if (line > 0 && (!member.isField() || sets(next, member))) {
        return new Place(stage.file(), line);
      }
    }
    return new Place(stage.file(), 1);
  }

  /** A starter's method only throws its TODO, and a starter's array is empty. */
  boolean isStarter(Signature member) {
    List<AbstractInsnNode> all =
        instructions(member).stream().filter(next -> next.getOpcode() >= 0).toList();
    if (member.isField()) {
      return IntStream.range(2, all.size())
          .anyMatch(
              i ->
                  sets(all.get(i), member)
                      && all.get(i - 2).getOpcode() == Opcodes.ICONST_0
                      && all.get(i - 1).getOpcode() == Opcodes.ANEWARRAY);
    }
    return all.stream().anyMatch(MemberCode::isTodo)
        && all.stream().allMatch(next -> isTodo(next) || IN_A_TODO.contains(next.getOpcode()));
  }

  private static boolean isTodo(AbstractInsnNode next) {
    return next instanceof LdcInsnNode text && text.cst.equals(Thrown.TODO);
  }

  private static boolean sets(AbstractInsnNode next, Signature field) {
    return next.getOpcode() == Opcodes.PUTSTATIC
        && ((FieldInsnNode) next).name.equals(field.name());
  }

  private List<AbstractInsnNode> instructions(Signature member) {
    String name =
        member.isField() ? "<clinit>" : stage.isConstructor(member) ? "<init>" : member.name();
    int parameters = member.parameterNames().size();
    return code.read(stage.className()).stream()
        .flatMap(type -> type.methods.stream())
        .filter(method -> method.name.equals(name))
        .min(Comparator.comparing(method -> Type.getArgumentCount(method.desc) != parameters))
        .map(method -> List.of(method.instructions.toArray()))
        .orElse(List.of());
  }
}
