package coach.judge;

import coach.check.Main;
import coach.course.Signature;
import coach.course.Stage;
import coach.result.Comparison;
import coach.result.Failure;
import coach.result.Status;
import coach.result.Symptom;
import coach.result.Value;
import coach.result.Verdict;
import coach.result.Words;
import coach.sandbox.Code;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * Looks at a stage's members before any test runs: are they begun, and declared as they must be?
 */
record Declarations(Stage stage, Code code) {
  private static final Pattern TOKEN =
      Pattern.compile("(\\[*)(?:([VZBCSIJFD])|[LT](?:[\\w/]*[/$])?([\\w$]+)([<;])|(\\*))|>;");
  private static final int SHOWN =
      Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE | Modifier.STATIC;

  /** The verdict, if there is no point in running the tests. */
  Optional<Verdict> unready() {
    Verdict todo = Verdict.of(stage, Status.TODO);
    if (stage.isProgram()) {
      return withoutAProgram();
    } else if (!code.has(stage.className())) {
      return Optional.of(todo.with(Failure.note("The file " + stage.file() + " is missing.")));
    }
    MemberCode members = new MemberCode(stage, code);
    List<Signature> absent =
        stage.members().stream().filter(member -> shapesOf(member).isEmpty()).toList();
    if (stage.members().stream()
        .allMatch(member -> absent.contains(member) || members.isStarter(member))) {
      return Optional.of(
          absent.isEmpty()
              ? todo
              : todo.with(
                  Failure.note(
                      "This is missing, or has another name:\n  " + absent.get(0).text())));
    }
    return stage.members().stream()
        .filter(member -> !shapesOf(member).containsAll(wanted(member)))
        .findFirst()
        .map(
            member ->
                Verdict.of(stage, Status.FAILED).with(changed(member).at(members.start(member))));
  }

  /** As the starter declares it. */
  private List<String> wanted(Signature member) {
    List<String> shapes = new Declarations(stage, Code.ofStarters(stage.course())).shapesOf(member);
    return shapes.size() == 1
        ? shapes
        : shapes.stream()
            .filter(shape -> new Signature(shape).key().equals(member.key()))
            .limit(1)
            .toList();
  }

  private Optional<Verdict> withoutAProgram() {
    Optional<ClassNode> type = code.read(stage.className());
    if (type.stream()
        .flatMap(it -> it.methods.stream())
        .anyMatch(it -> it.name.equals("main") && Main.isOne(it.access, it.desc))) {
      return Optional.empty();
    }
    String name = stage.simpleName();
    String outline =
        "\n\n  package "
            + stage.className().replace("." + name, ";")
            + "\n\n  public class "
            + name
            + " {\n    public static void main(String[] args) {\n    }\n  }";
    return Optional.of(
        type.isPresent()
            ? Verdict.of(stage, Status.FAILED)
                .with(
                    Failure.note(
                        name
                            + " has no main method for Java to start at. Declare it just so:"
                            + outline))
            : Verdict.of(stage, Status.TODO)
                .with(
                    Failure.note(
                        "Create this file, and its folder:\n  "
                            + Stage.path(stage.file())
                            + "\nBegin it like this:"
                            + outline)));
  }

  private Failure changed(Signature member) {
    String found =
        shapesOf(member).stream().max(Comparator.naturalOrder()).orElse("nothing of that name");
    Comparison both =
        Comparison.of(Value.of(Value.Kind.TEXT, member.text()), Value.of(Value.Kind.TEXT, found));
    return Failure.of(
            new Symptom.Note(
                Words.of(member.name() + " is not declared as the tests need it."), both))
        .because(
            "The signature was changed. Put it back: only the parameters' names are yours to choose.");
  }

  /**
   * How the class, and those of the learner's that it builds on, declare the members of this name.
   */
  private List<String> shapesOf(Signature member) {
    return shapesOf(member, code.read(stage.className()).orElseThrow()).toList();
  }

  private Stream<String> shapesOf(Signature member, ClassNode type) {
    String name = member.name();
    if (member.isField()) {
      return type.fields.stream()
          .filter(field -> field.name.equals(name))
          .map(
              field ->
                  shape(
                      field.access & (SHOWN | Modifier.FINAL),
                      types(field.signature, field.desc).get(0) + " " + name));
    }
    boolean makes = stage.isConstructor(member);
    Stream<String> own =
        type.methods.stream()
            .filter(
                method ->
                    method.name.equals(makes ? "<init>" : name)
                        && !Modifier.isAbstract(method.access))
            .map(
                method -> {
                  List<String> types = types(method.signature, method.desc);
                  String result = makes ? "" : types.get(types.size() - 1) + " ";
                  return shape(
                      method.access & SHOWN,
                      result
                          + name
                          + "("
                          + String.join(", ", types.subList(0, types.size() - 1))
                          + ")");
                });
    return makes
        ? own
        : Stream.concat(
            own,
            Stream.concat(Stream.of(type.superName), type.interfaces.stream())
                .flatMap(parent -> code.read(parent.replace('/', '.')).stream())
                .flatMap(parent -> shapesOf(member, parent)));
  }

  private static String shape(int modifiers, String rest) {
    return (Modifier.toString(modifiers) + " " + rest).strip();
  }

  /** The types in a class file's signature, as Java source has them. A method's result is last. */
  private static List<String> types(@Nullable String generic, String erased) {
    Matcher token =
        TOKEN.matcher(generic == null ? erased : generic.replaceFirst("^<.*?>\\(|\\^.*", ""));
    Deque<List<String>> lists = new ArrayDeque<>(List.of(new ArrayList<>()));
    Deque<String> outer = new ArrayDeque<>();
    while (token.find()) {
      if (token.group(1) == null) {
        String arguments = String.join(", ", lists.pop());
        lists.element().add(outer.pop().replace("<", "<" + arguments + ">"));
        continue;
      }
      String name =
          token.group(2) != null
              ? Type.getType(token.group(2)).getClassName()
              : token.group(3) == null ? "?" : token.group(3);
      String brackets = "[]".repeat(token.group(1).length());
      if ("<".equals(token.group(4))) {
        outer.push(name + "<" + brackets);
        lists.push(new ArrayList<>());
      } else {
        lists.element().add(name + brackets);
      }
    }
    return lists.element();
  }
}
