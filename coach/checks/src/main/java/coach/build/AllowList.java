package coach.build;

import static java.util.stream.Collectors.toSet;

import coach.course.Lexer;
import coach.course.Resources;
import coach.course.Sources;
import coach.result.Failure;
import coach.result.Place;
import coach.sandbox.Code;
import coach.sandbox.Loader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Holds compiled classes to what a kata can need. The rules are in {@code allowed.txt}. */
final class AllowList {
  private record Rule(boolean allows, Pattern member) {}

  /** Something that is refused, and its line, or 0 if it is the class as a whole. */
  private record Refused(String what, int line) {}

  /** Rules in order, and what they have said of the members that have been asked about. */
  private record Rules(List<Rule> all, Map<String, Boolean> known) {
    static Rules in(String... files) {
      return new Rules(
          Stream.of(files)
              .flatMap(file -> Resources.text("coach/build/" + file).lines())
              .filter(line -> line.matches("[+-] .*"))
              .map(line -> new Rule(line.startsWith("+"), Pattern.compile(line.substring(2))))
              .toList(),
          new ConcurrentHashMap<>());
    }

    boolean allow(String member) {
      return known.computeIfAbsent(
          member,
          key ->
              all.stream()
                  .filter(rule -> rule.member().matcher(member).lookingAt())
                  .findFirst()
                  .map(Rule::allows)
                  .orElse(false));
    }
  }

  private static final Rules FOR_THE_GAME = Rules.in("allowed.txt");
  private static final Rules FOR_TESTS = Rules.in("allowed-in-tests.txt", "allowed.txt");

  private final Code code;
  private final boolean isOfTests;
  private final Map<String, Set<String>> declared = new HashMap<>();

  AllowList(Code code) {
    this(code, false);
  }

  private AllowList(Code code, boolean isOfTests) {
    this.code = code;
    this.isOfTests = isOfTests;
  }

  static AllowList forTests(Code code) {
    return new AllowList(code, true);
  }

  List<SourceError> problems(Sources written) {
    List<SourceError> errors = new ArrayList<>();
    Map<String, int[]> lines = new HashMap<>();
    for (ClassNode type : code.readAll()) {
      String file = Sources.folderOf(type.name) + type.sourceFile;
      String text = written.text(file).orElse("");
      for (Refused refused :
          inClass(type)
              .map(List::of)
              .orElseGet(
                  () ->
                      type.methods.stream()
                          .flatMap(method -> inMethod(method).stream())
                          .toList())) {
        int position =
            refused.line() == 0
                ? -1
                : lines.computeIfAbsent(file, key -> Lexer.firstOfEachLine(text))[refused.line()];
        errors.add(
            SourceError.of(
                file,
                position,
                SourceError.Kind.NOT_ALLOWED,
                () -> failure(refused, file, text, position)));
      }
    }
    return errors;
  }

  private Optional<Refused> inClass(ClassNode type) {
    boolean isStarter = code.course().starters().text(type.name + ".java").isPresent();
    // An IDE compiles a learner's tests to where ours are.
    if (!isStarter && !isOfTests && Loader.isOurs(code.course(), type.name)) {
      return Optional.of(
          new Refused(
              "a class named "
                  + type.name.replace('/', '.')
                  + ", which is the name of one of the checks' own",
              0));
    }
    return Stream.concat(Stream.of(type.superName), type.interfaces.stream())
        .filter(parent -> !allows(parent, "<extends>", ""))
        .findFirst()
        .map(parent -> new Refused("a class that builds on " + parent.replace('/', '.'), 0));
  }

  private Optional<Refused> inMethod(MethodNode method) {
    int line = 0;
    for (AbstractInsnNode next : method.instructions) {
      line = next instanceof LineNumberNode number ? number.line : line;
      if (line > 0 && (method.name + method.desc).equals("finalize()V")) {
        return Optional.of(new Refused("a finalize method", line));
      }
      for (Handle used : used(next)) {
        if (!allows(used.getOwner(), used.getName(), used.getDesc())) {
          String owner = used.getOwner().replace('/', '.');
          return Optional.of(
              new Refused(
                  used.getName().equals("<init>")
                      ? "this constructor of " + owner
                      : owner + "." + used.getName(),
                  line));
        }
      }
    }
    return Optional.empty();
  }

  /** The members that an instruction calls, reads, or makes a method reference of. */
  static List<Handle> used(AbstractInsnNode next) {
    if (next instanceof MethodInsnNode call) {
      return List.of(new Handle(Opcodes.H_INVOKESTATIC, call.owner, call.name, call.desc, false));
    } else if (next instanceof FieldInsnNode field) {
      return List.of(new Handle(Opcodes.H_GETSTATIC, field.owner, field.name, "", false));
    } else if (next instanceof InvokeDynamicInsnNode dynamic) {
      return Stream.of(dynamic.bsmArgs)
          .filter(Handle.class::isInstance)
          .map(Handle.class::cast)
          .toList();
    }
    return List.of();
  }

  /**
   * A learner's class may have inherited the member, so its parents are asked, unless it has one.
   */
  boolean allows(String owner, String name, String descriptor) {
    ClassNode type = code.read(owner.replace('/', '.')).orElse(null);
    if (type == null) {
      return owner.startsWith("[")
          || (isOfTests && Code.ofStarters(code.course()).has(owner.replace('/', '.')))
          || (isOfTests ? FOR_TESTS : FOR_THE_GAME).allow(owner + "." + name + descriptor);
    }
    return !descriptor.startsWith("(")
        || declared
            .computeIfAbsent(
                owner,
                key ->
                    type.methods.stream().map(method -> method.name + method.desc).collect(toSet()))
            .contains(name + descriptor)
        || Stream.concat(Stream.of(type.superName), type.interfaces.stream())
            .allMatch(parent -> allows(parent, name, descriptor));
  }

  private static Failure failure(Refused refused, String file, String text, int from) {
    Place place = new Place(file, Math.max(1, refused.line()));
    String what = refused.what() + ", which is not allowed here.";
    return (refused.line() == 0
            ? Failure.note(place.fileName() + " has " + what).at(place)
            : Failure.note("Your code, at ", place, ", uses " + what)
                .pinpointing(SourceError.quote(file, text, from)))
        .because(
            "The checks run only what an exercise needs: text, numbers, collections, streams, Scanner and printing. Files, the network, threads and reflection are left out.");
  }
}
