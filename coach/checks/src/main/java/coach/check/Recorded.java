package coach.check;

import static java.util.Objects.requireNonNullElse;

import coach.course.Course;
import coach.course.Places;
import coach.result.Failure;
import coach.result.Input;
import coach.result.StageFailed;
import coach.result.Status;
import coach.result.Verdict;
import coach.sandbox.Outcome;
import coach.sandbox.Sandbox;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the reference answered to each input of one check. */
final class Recorded<I> implements Function<I, Object> {
  /**
   * The answer to an input that the check does not have, and that the reference was never asked.
   */
  static final Phrase UNKNOWN = new Phrase("not known");

  /** The course is at fault: the reference gave no answer that could be kept. */
  record Flaw(String words) implements Serializable {}

  /** Java cannot serialize an Optional. */
  private record Held(@Nullable Object value) implements Serializable {
    Object readResolve() {
      return Optional.ofNullable(value);
    }
  }

  /** Each different answer once, and for each input which of them it has. */
  private record Table(List<@Nullable Object> answers, List<Integer> choices) {}

  private final List<I> inputs;
  private final Table table;
  private final Map<I, Integer> indices = new HashMap<>();
  private int latest;

  private Recorded(List<I> inputs, Table table) {
    this.inputs = inputs;
    this.table = table;
  }

  private static String file(Sandbox sandbox) {
    return Places.ANSWERS + sandbox.stage().id() + "/" + sandbox.check();
  }

  /** Those of the check that is under way. */
  static <I> Recorded<I> of(Sandbox sandbox, List<I> inputs) {
    Course course = sandbox.stage().course();
    Table table =
        course.keep(
            file(sandbox),
            Table.class,
            () ->
                course
                    .files()
                    .bytes(file(sandbox))
                    .map(Recorded::read)
                    .orElse(new Table(List.of(), List.of())));
    if (!table.answers.isEmpty() && table.answers.get(0) instanceof Flaw flaw) {
      throw fault(sandbox, flaw.words());

    } else if (table.choices.size() != inputs.size()) {
      throw fault(
          sandbox,
          course.hasAnswers()
              ? "Its test does not try the same inputs each time, or fails on the reference before it comes to a check."
              : "Its test has been changed since this handout was written. Take "
                  + sandbox.stage().testFile()
                  + " from a fresh copy.");
    }
    return new Recorded<>(inputs, table);
  }

  static StageFailed fault(Sandbox sandbox, String why) {
    return new StageFailed(
        Verdict.of(sandbox.stage(), Status.FAILED)
            .with(
                Failure.note(
                        "This stage cannot be checked. That is a fault in the course, and not in your code.")
                    .because(why)),
        "");
  }

  /** Tries the reference on each input, and hands its answers to the scope's recorder. */
  static <I> void make(
      Sandbox sandbox, List<I> inputs, Function<I, Outcome> attempt, Function<I, Input> describe) {
    List<@Nullable Object> answers = new ArrayList<>();
    for (I input : inputs) {
      Outcome outcome = attempt.apply(input);
      Object answer =
          outcome.thrown() == null
              ? outcome.value()
              : outcome.thrown() instanceof Mismatch wrong
                  ? new Flaw(
                      "The reference does not suit the check. "
                          + requireNonNullElse(wrong.why(), ""))
                  : Raised.orFlaw(outcome.thrown(), sandbox.frames(), describe.apply(input).java());
      if (answer instanceof Flaw) {
        write(sandbox, List.of(answer));
        return;
      }
      answers.add(answer);
    }
    write(sandbox, answers);
  }

  private static void write(Sandbox sandbox, List<@Nullable Object> answers) {
    Map<List<?>, Integer> known = new HashMap<>();
    List<@Nullable Object> different = new ArrayList<>();
    int[] choices = new int[answers.size()];
    for (int i = 0; i < choices.length; i++) {
      Object answer = answers.get(i);
      choices[i] =
          known.computeIfAbsent(
              Arrays.asList(answer, String.valueOf(answer)), key -> different.size());
      if (choices[i] == different.size()) {
        different.add(answer);
      }
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new Writer(bytes)) {
      out.writeObject(different.toArray());
      out.writeObject(choices);
    } catch (IOException e) {
      write(
          sandbox,
          List.of(
              new Flaw(
                  "The reference's answer is a "
                      + e.getMessage()
                      + ", which cannot be recorded. Have the check give text, numbers, or collections of those.")));
      return;
    }
    sandbox.scope().probe().recorder().orElseThrow().accept(file(sandbox), bytes.toByteArray());
  }

  private static final class Writer extends ObjectOutputStream {
    Writer(OutputStream out) throws IOException {
      super(out);
      enableReplaceObject(true);
    }

    @Override
    protected Object replaceObject(Object value) {
      return value instanceof Optional<?> optional ? new Held(optional.orElse(null)) : value;
    }
  }

  private static Table read(byte[] bytes) {
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      return new Table(
          Arrays.asList((Object[]) in.readObject()),
          IntStream.of((int[]) in.readObject()).boxed().toList());
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException("The recorded answers cannot be read", e);
    }
  }

  /** Inputs are nearly always asked for in their order, which spares hashing them. */
  @Override
  @SuppressWarnings({"ReferenceEquality", "NullAway"}) // An answer may be null.
  public Object apply(I input) {
    if (latest + 1 < inputs.size() && inputs.get(latest + 1) == input) {
      latest++;
    } else if (inputs.get(latest) != input) {
      for (int i = indices.isEmpty() ? 0 : inputs.size(); i < inputs.size(); i++) {
        indices.putIfAbsent(inputs.get(i), i);
      }
      Integer index = inputs.get(0) == input ? Integer.valueOf(0) : indices.get(input);
      if (index == null) {
        return UNKNOWN;
      }
      latest = index;
    }
    return table.answers.get(table.choices.get(latest));
  }
}
