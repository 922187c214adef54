package coach.judge;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import coach.check.Thrown;
import coach.check.Values;
import coach.course.Signature;
import coach.course.Stage;
import coach.sandbox.Place;
import coach.sandbox.Sandbox;
import coach.verdict.Finding;
import coach.verdict.Status;
import coach.verdict.Verdict;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;

/**
 * Looks at a stage's members before any test runs: are they begun, and declared as they must be?
 */
record Members(Sandbox sandbox) {
  /** The verdict, if there is no point in running the tests. */
  Optional<Verdict> unready() {
    Stage stage = sandbox.stage();
    if (!sandbox.code().has(stage.className())) {
      return verdict(Status.TODO, "The file " + stage.file() + " is missing.", "");
    }
    Map<String, List<String>> declared = declared();
    List<Signature> absent =
        stage.members().stream().filter(member -> !declared.containsKey(member.name())).toList();
    if (stage.members().stream().allMatch(member -> absent.contains(member) || isStarter(member))) {
      String note =
          absent.isEmpty()
              ? ""
              : "This is missing, or has another name:\n  " + absent.get(0).text();
      return verdict(Status.TODO, note, "");
    }
    for (Signature member : stage.members()) {
      List<String> found = declared.getOrDefault(member.name(), List.of("nothing of that name"));
      if (!found.contains(member.shape())) {
        String text =
            member.name()
                + " is not declared as the tests need it.\n\n"
                + Values.row("expected", member.text())
                + "\n"
                + Values.row("you gave", found.get(found.size() - 1));
        return verdict(
            Status.FAILED,
            text,
            "The signature was changed. Put it back: only the parameters' names are yours to choose.");
      }
    }
    return Optional.empty();
  }

  private Optional<Verdict> verdict(Status status, String text, String cause) {
    Finding finding = Finding.of(text).because(cause.isEmpty() ? null : cause).at(placeOf(text));
    return Optional.of(Verdict.of(sandbox.stage(), status, finding));
  }

  /** The first line of the member that the text begins by speaking of, or else of the first. */
  @Nullable Place placeOf(String text) {
    String start = text.lines().findFirst().orElse("");
    List<Signature> members = sandbox.stage().members();
    Signature member =
        members.stream()
            .filter(each -> start.matches(".*\\b" + each.name() + "[( ].*"))
            .reduce((first, last) -> last)
            .orElse(members.get(0));
    int line = 0;
    for (AbstractInsnNode next : instructions(member)) {
      line = next instanceof LineNumberNode number ? number.line : line;
      if (line > 0 && (member.text().contains("(") || sets(next, member))) {
        return new Place(sandbox.stage().file(), line);
      }
    }
    return null;
  }

  /** A starter's method only throws its TODO, and a starter's array is empty. */
  private boolean isStarter(Signature member) {
    List<AbstractInsnNode> code =
        instructions(member).stream().filter(next -> next.getOpcode() >= 0).toList();
    if (!member.text().contains("(")) {
      return IntStream.range(2, code.size())
          .anyMatch(
              i ->
                  sets(code.get(i), member)
                      && code.get(i - 2).getOpcode() == Opcodes.ICONST_0
                      && code.get(i - 1).getOpcode() == Opcodes.ANEWARRAY);
    }
    return code.stream().anyMatch(Members::isTodo) && code.stream().allMatch(Members::isPartOfTodo);
  }

  private static boolean isTodo(AbstractInsnNode next) {
    return next instanceof LdcInsnNode text && text.cst.equals(Thrown.TODO);
  }

  private static boolean isPartOfTodo(AbstractInsnNode next) {
    return isTodo(next)
        || Set.of(
                Opcodes.NEW,
                Opcodes.DUP,
                Opcodes.ATHROW,
                Opcodes.ALOAD,
                Opcodes.ASTORE,
                Opcodes.INVOKESPECIAL)
            .contains(next.getOpcode());
  }

  private static boolean sets(AbstractInsnNode next, Signature field) {
    return next.getOpcode() == Opcodes.PUTSTATIC
        && ((FieldInsnNode) next).name.equals(field.name());
  }

  private List<AbstractInsnNode> instructions(Signature member) {
    String className = sandbox.stage().className();
    boolean isConstructor = className.endsWith("." + member.name());
    String name =
        !member.text().contains("(") ? "<clinit>" : isConstructor ? "<init>" : member.name();
    int parameters = member.key().endsWith("()") ? 0 : member.key().split(",", -1).length;
    return sandbox.code().read(className).stream()
        .flatMap(type -> type.methods.stream())
        .filter(method -> method.name.equals(name))
        .min(Comparator.comparing(method -> Type.getArgumentCount(method.desc) != parameters))
        .map(method -> List.of(method.instructions.toArray()))
        .orElse(List.of());
  }

  /** The shapes of the class's members, by name. */
  private Map<String, List<String>> declared() {
    Class<?> type;
    try {
      type = sandbox.loadClass(sandbox.stage().className());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
    Map<String, List<String>> shapes = new HashMap<>();
    BiConsumer<String, String> add =
        (name, shape) ->
            shapes
                .computeIfAbsent(name, key -> new ArrayList<>())
                .add(shape.replaceAll("\\w+[.$]", "").strip());
    for (Constructor<?> made : type.getDeclaredConstructors()) {
      add.accept(
          type.getSimpleName(),
          modifiers(made.getModifiers(), 0) + " " + type.getSimpleName() + parameters(made));
    }
    Set<String> wanted = sandbox.stage().members().stream().map(Signature::name).collect(toSet());
    Stream.concat(Stream.of(type.getDeclaredMethods()), Stream.of(type.getMethods()))
        .filter(
            method ->
                wanted.contains(method.getName()) && !Modifier.isAbstract(method.getModifiers()))
        .forEach(
            method ->
                add.accept(
                    method.getName(),
                    modifiers(method.getModifiers(), 0)
                        + " "
                        + method.getGenericReturnType().getTypeName()
                        + " "
                        + method.getName()
                        + parameters(method)));
    for (Field field : type.getDeclaredFields()) {
      if (sandbox.stage().members().stream()
          .anyMatch(member -> member.key().equals(field.getName()))) {
        add.accept(
            field.getName(),
            modifiers(field.getModifiers(), Modifier.FINAL)
                + " "
                + field.getGenericType().getTypeName()
                + " "
                + field.getName());
      }
    }
    shapes.values().forEach(Collections::sort);
    return shapes;
  }

  private static String modifiers(int all, int alsoShown) {
    return Modifier.toString(
        all
            & (Modifier.PUBLIC
                | Modifier.PROTECTED
                | Modifier.PRIVATE
                | Modifier.STATIC
                | alsoShown));
  }

  private static String parameters(Executable member) {
    return Stream.of(member.getGenericParameterTypes())
        .map(type -> type.getTypeName())
        .collect(joining(", ", "(", ")"));
  }
}
