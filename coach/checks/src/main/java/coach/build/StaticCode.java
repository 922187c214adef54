package coach.build;

import coach.check.Thrown;
import coach.course.Lexer;
import coach.course.Sources;
import coach.result.Failure;
import coach.result.Place;
import coach.result.Quote;
import coach.sandbox.Code;
import coach.sandbox.Frames;
import coach.sandbox.Sandbox;
import coach.sandbox.Scope;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Runs the static blocks, and the first values of static fields. One that throws makes its whole
 * class unusable, so it must be taken out like a member that does not compile.
 */
final class StaticCode {
  private static final String INITIALISER = "<clinit>";

  private StaticCode() {}

  static List<SourceError> problems(Map<String, byte[]> classes, Code code, Sources written) {
    for (ClassNode type : code.lasting()) {
      if (type.methods.stream().anyMatch(StaticCode::mayThrow)) {
        // Classes of its own, so that no stage finds them used.
        Code fresh = new Code(code.course(), classes);
        Sandbox sandbox = new Sandbox(fresh, code.course().withElectives().get(0), Scope.ALL);
        Throwable thrown =
            sandbox
                .run(() -> Class.forName(type.name.replace('/', '.'), true, fresh.loader()) != null)
                .thrown();
        Optional<SourceError> error =
            thrown == null ? Optional.empty() : problem(type, thrown, sandbox.frames(), written);
        if (error.isPresent()) {
          return List.of(error.get());
        }
      }
    }
    return List.of();
  }

  /** A table of plain values cannot, and most classes have no more than that. */
  private static boolean mayThrow(MethodNode method) {
    return method.name.equals(INITIALISER)
        && Stream.of(method.instructions.toArray())
            .map(AbstractInsnNode::getOpcode)
            .anyMatch(
                opcode ->
                    opcode > Opcodes.LDC
                        && !Set.of(
                                Opcodes.NEWARRAY,
                                Opcodes.ANEWARRAY,
                                Opcodes.DUP,
                                Opcodes.IASTORE,
                                Opcodes.CASTORE,
                                Opcodes.AASTORE,
                                Opcodes.PUTSTATIC,
                                Opcodes.RETURN)
                            .contains(opcode));
  }

  private static Optional<SourceError> problem(
      ClassNode type, Throwable thrown, Frames frames, Sources written) {
    List<StackTraceElement> own = frames.own(thrown.getStackTrace());
    Optional<Place> place =
        own.stream()
            .filter(frame -> frame.getMethodName().equals(INITIALISER))
            .map(Place::of)
            .findFirst()
            .or(() -> callOf(own, type));
    return place.flatMap(
        at ->
            written
                .text(at.file())
                .map(
                    text -> {
                      Failure failure =
                          Failure.note(
                                  "This runs as its class is loaded, before any method is called, and it ",
                                  new Thrown(thrown, frames).what(),
                                  ":")
                              .pinpointing(Quote.of(at, text))
                              .because(new Thrown(thrown, frames).why());
                      return SourceError.of(
                          at.file(),
                          Lexer.firstOfEachLine(text)[at.line()],
                          SourceError.Kind.THROWS,
                          () -> failure);
                    }));
  }

  /** After endless recursion the stack no longer shows where it began. */
  private static Optional<Place> callOf(List<StackTraceElement> frames, ClassNode type) {
    int line = 0;
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode next : method.instructions) {
        line = next instanceof LineNumberNode number ? number.line : line;
        if (method.name.equals(INITIALISER)
            && next instanceof MethodInsnNode call
            && frames.stream().anyMatch(frame -> frame.getMethodName().equals(call.name))) {
          return Optional.of(new Place(Sources.folderOf(type.name) + type.sourceFile, line));
        }
      }
    }
    return Optional.empty();
  }
}
