package coach.build;

import coach.course.Lexer;
import coach.course.Sources;
import coach.result.Failure;
import coach.result.Place;
import coach.result.Quote;
import coach.sandbox.Code;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * What an annotation makes JUnit do is in no instruction, so the allow-list alone would miss it:
 * run an extension, read a file, call any static method, or make any object out of a string.
 */
record TestAnnotations(Code code, Sources sources) {
  private static final Pattern SOURCE_NAME = Pattern.compile("(?:([\\w.$]+)#)?[^#.(]*(\\(.*\\))?");

  /** What is refused, and the word by which to find its line. */
  private record Refused(String what, String word) {}

  Optional<Failure> firstProblem() {
    return code.readAll().stream()
        .flatMap(type -> in(type).map(refused -> failure(type, refused)))
        .findFirst();
  }

  private Stream<Refused> in(ClassNode type) {
    Stream<List<AnnotationNode>> lists =
        Stream.of(
                Stream.ofNullable(type.visibleAnnotations),
                type.fields.stream().map(field -> field.visibleAnnotations),
                type.methods.stream().map(method -> method.visibleAnnotations),
                type.methods.stream()
                    .flatMap(method -> Stream.ofNullable(method.visibleParameterAnnotations))
                    .flatMap(Stream::of))
            .flatMap(each -> each)
            .filter(Objects::nonNull);
    return Stream.concat(
        lists.flatMap(this::inValue),
        type.methods.stream()
            .filter(method -> method.visibleAnnotations != null)
            .flatMap(this::inParameters));
  }

  /** An annotation may hold others, alone or in a list. */
  private Stream<Refused> inValue(Object value) {
    if (value instanceof List<?> list) {
      return list.stream().flatMap(this::inValue);
    }
    if (!(value instanceof AnnotationNode annotation)) {
      return Stream.empty();
    }
    Type type = Type.getType(annotation.desc);
    List<Object> values = annotation.values == null ? List.of() : annotation.values;
    String name = "@" + simpleName(type);
    if (!allows(type, "<annotates>")) {
      return Stream.of(new Refused(name, simpleName(type)));
    } else if (name.matches("@(Method|Field)Source")
        && values.stream()
            .flatMap(each -> each instanceof List<?> names ? names.stream() : Stream.empty())
            .anyMatch(each -> !isOwn(each.toString()))) {
      return Stream.of(new Refused(name + " with a class that is not yours", simpleName(type)));
    }
    return inValue(values);
  }

  private boolean isOwn(String member) {
    Matcher name = SOURCE_NAME.matcher(member);
    return name.matches() && (name.group(1) == null || code.has(name.group(1)));
  }

  private Stream<Refused> inParameters(MethodNode method) {
    return Stream.of(Type.getArgumentTypes(method.desc))
        .filter(type -> type.getSort() == Type.OBJECT && !allows(type, "<parameter>"))
        .map(type -> new Refused("a parameter of the type " + simpleName(type), method.name));
  }

  private boolean allows(Type type, String use) {
    return code.has(type.getClassName())
        || AllowList.forTests(code).allows(type.getInternalName(), use, "");
  }

  private static String simpleName(Type type) {
    return type.getClassName().replaceAll(".*[.$]", "");
  }

  private Failure failure(ClassNode type, Refused refused) {
    String file = TestBuild.fileOf(type);
    String text = sources.text(file).orElseThrow();
    Matcher use =
        Pattern.compile("(?m)^(?!\\s*import ).*\\b" + Pattern.quote(refused.word()) + "\\b")
            .matcher(Lexer.code(text));
    Place top = new Place(file, 1);
    Failure failure =
        Failure.note(top.fileName() + " uses " + refused.what() + ", which is not allowed here.");
    return use.find()
        ? failure.pinpointing(Quote.of(new Place(file, Lexer.line(text, use.start())), text))
        : failure.at(top);
  }
}
