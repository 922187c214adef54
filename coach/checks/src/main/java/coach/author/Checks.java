package coach.author;

import coach.check.Inputs;
import coach.check.Plain;
import coach.check.Printed;
import coach.check.Talk;
import java.util.List;
import java.util.Scanner;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Where a stage's test begins: {@code on(range(1,
 * 30)).check(Labs::fizzBuzz).agreesWithReference()}. {@link Samples} has the inputs.
 */
public final class Checks {
  private Checks() {}

  public static <I> On<I> on(Inputs<I> inputs) {
    return new On<>(inputs);
  }

  public static <A, B> OnPairs<A, B> on(Pairs<A, B> pairs) {
    return new OnPairs<>(new On<>(pairs.inputs()));
  }

  public static OnDialogues on(Dialogues dialogues) {
    return new OnDialogues(dialogues);
  }

  /** The answer to a sequence is what its last call gives. */
  public static <T> Answers<?, ?> on(Sequences<T> sequences) {
    return new Answers<>(sequences.inputs(), sequences::follow);
  }

  /** A method of one parameter. Each call gets its own copy of an array or a list. */
  public record On<I>(Inputs<I> inputs) {
    /** Its answer is what it returns. */
    public <R> Answers<I, R> check(Function<I, R> yours) {
      return new Answers<>(inputs, input -> yours.apply(Plain.fresh(input)));
    }

    /** Its answer is what it prints. */
    public Answers<I, Printed> checkPrinted(Consumer<I> yours) {
      return check(input -> Printed.by(() -> yours.accept(input)));
    }

    /** Its answer is the array or the list, as the call leaves it. */
    public Answers<I, I> checkChanged(Consumer<I> yours) {
      return check(
              input -> {
                yours.accept(input);
                return input;
              })
          .after("What was passed in, after the call:");
    }
  }

  /** The same for a method of two parameters. */
  public record OnPairs<A, B>(On<Pairs.Pair<A, B>> on) {
    public <R> Answers<Pairs.Pair<A, B>, R> check(BiFunction<A, B, R> yours) {
      return on.check(pair -> yours.apply(Plain.fresh(pair.first()), Plain.fresh(pair.second())));
    }

    public Answers<Pairs.Pair<A, B>, Printed> checkPrinted(BiConsumer<A, B> yours) {
      return check((first, second) -> Printed.by(() -> yours.accept(first, second)));
    }

    /** Its answer is its first argument, as the call leaves it. */
    public Answers<Pairs.Pair<A, B>, A> checkChanged(BiConsumer<A, B> yours) {
      return check(
              (first, second) -> {
                yours.accept(first, second);
                return first;
              })
          .after("The first argument, after the call:");
    }
  }

  /** Code that reads typed lines. Its answer is all that it prints, and when. */
  public record OnDialogues(Dialogues dialogues) {
    /** A method that is given a Scanner. It may also read System.in. */
    public Answers<List<String>, Talk> check(Consumer<Scanner> yours) {
      return new Answers<>(dialogues.inputs(false), lines -> Talk.with(yours, lines));
    }

    /** The {@code main} of the stage's class, with fresh static fields each time. */
    public Answers<List<String>, Talk> checkProgram() {
      return new Answers<>(dialogues.inputs(true), Talk::withTheProgram);
    }
  }
}
