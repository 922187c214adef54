package coach.judge;

import static java.util.stream.Collectors.joining;

import coach.check.Plain;
import coach.check.Values;
import coach.course.Signature;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Input;
import coach.result.Symptom;
import coach.sandbox.Allowance;
import coach.sandbox.Code;
import coach.sandbox.Console;
import coach.sandbox.Probe;
import coach.sandbox.Scope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Watches the calls that a test makes on one input, so that what is shown is what was done. */
final class SeenCalls implements Probe {
  private static final long STEPS = 200_000;
  private static final int MOST_CALLS = 40;

  /** Its receiver and its arguments are each Java, or the earlier call that gave them. */
  private static final class Call {
    final String method;
    final Object receiver;
    final List<Object> arguments;
    String type = "";
    int uses;

    Call(String method, Object receiver, List<Object> arguments) {
      this.method = method;
      this.receiver = receiver;
      this.arguments = arguments;
    }
  }

  private final Stage stage;
  private final List<Call> calls = new ArrayList<>();
  private final IdentityHashMap<Object, Call> makers = new IdentityHashMap<>();
  private final Map<Call, String> variables = new HashMap<>();

  private SeenCalls(Stage stage) {
    this.stage = stage;
  }

  /** The same failure; with its call, if the check did not know that. */
  static Failure in(Failure failure, Stage stage, Code code, Scope scope) {
    if (!(failure.symptom() instanceof Symptom.WrongAnswer wrong)
        || !wrong.input().call().equals(Input.TO_BE_SEEN)) {
      return failure;
    }
    SeenCalls seen = new SeenCalls(stage);
    StageRun.firstFailure(
        stage,
        code.withCalls(),
        scope.only(wrong.origin()).watchedBy(seen).within(new Allowance(STEPS, 5 * STEPS)));
    return seen.calls.isEmpty() || seen.calls.size() >= MOST_CALLS
        ? failure
        : failure.showing(wrong.on(seen.written(wrong.input())));
  }

  @Override
  public void begin() {
    calls.clear();
    makers.clear();
  }

  @Override
  public void called(
      String type, String method, @Nullable Object self, @Nullable Object[] arguments) {
    if (calls.size() < MOST_CALLS) {
      calls.add(
          new Call(
              method,
              self == null ? type : part(self),
              Stream.of(arguments).map(this::part).toList()));
    }
  }

  @Override
  public void gave(Object result) {
    Call call = calls.get(calls.size() - 1);
    call.type = result.getClass().getSimpleName();
    makers.putIfAbsent(result, call);
  }

  private Object part(@Nullable Object value) {
    Call maker = makers.get(value);
    if (maker != null) {
      maker.uses++;
      return maker;
    }
    return Plain.java(
        value,
        other ->
            other instanceof Scanner
                ? Console.toBeTyped().stream()
                    .map(Values::show)
                    .collect(joining(", ", "typing(", ")"))
                : "...");
  }

  private Input written(Input input) {
    List<Call> statements = calls.stream().filter(call -> call.uses != 1).toList();
    if (statements.size() == 1 && calls.size() <= 4) {
      Call last = statements.get(0);
      Map<String, String> terms = new HashMap<>();
      Call own =
          calls.stream()
              .filter(call -> signature(call).isPresent())
              .reduce((earlier, later) -> later)
              .orElse(last);
      String java =
          last.equals(own)
              ? general(own, terms)
              : last.receiver.equals(own) && last.arguments.isEmpty()
                  ? general(own, terms) + "." + last.method + "()"
                  : "";
      if (!java.isEmpty()) {
        return input.calling(java, terms);
      }
    }
    List<String> lines = new ArrayList<>();
    for (Call call : calls) {
      if (call.uses > 0) {
        String name = lowered(call.type);
        long taken =
            variables.keySet().stream().filter(other -> other.type.equals(call.type)).count();
        lines.add("var " + name + (taken == 0 ? "" : taken + 1) + " = " + java(call) + ";");
        variables.put(call, name + (taken == 0 ? "" : taken + 1));
      } else {
        lines.add(java(call) + (call.equals(calls.get(calls.size() - 1)) ? "" : ";"));
      }
    }
    return input.calling(Input.CALLS, Map.of("calls", String.join("\n", lines)));
  }

  private static String lowered(String type) {
    String name = type.isEmpty() ? "it" : Character.toLowerCase(type.charAt(0)) + type.substring(1);
    return SourceVersion.isName(name) ? name : "it";
  }

  private Optional<Signature> signature(Call call) {
    return stage.members().stream()
        .filter(
            member ->
                (call.method.equals("<init>")
                        ? stage.isConstructor(member)
                        : member.name().equals(call.method))
                    && member.parameterNames().size() == call.arguments.size())
        .findFirst();
  }

  /** With a name in braces for its receiver, and for each argument. */
  private String general(Call call, Map<String, String> terms) {
    List<String> names =
        signature(call)
            .map(Signature::parameterNames)
            .orElse(
                IntStream.rangeClosed(1, call.arguments.size())
                    .mapToObj(i -> "value" + i)
                    .toList());
    IntStream.range(0, names.size())
        .forEach(i -> terms.put(names.get(i), java(call.arguments.get(i))));
    String receiver = java(call.receiver);
    if (call.receiver instanceof Call maker) {
      String name = names.contains(lowered(maker.type)) ? "it" : lowered(maker.type);
      terms.put(name, receiver);
      receiver = "{" + name + "}";
    }
    return java(call, receiver, names.stream().map(name -> "{" + name + "}"));
  }

  private String java(Object part) {
    return part instanceof Call call
        ? variables.getOrDefault(
            call, java(call, java(call.receiver), call.arguments.stream().map(this::java)))
        : part.toString();
  }

  private static String java(Call call, String receiver, Stream<String> arguments) {
    return (call.method.equals("<init>") ? "new " + receiver : receiver + "." + call.method)
        + arguments.collect(joining(", ", "(", ")"));
  }
}
