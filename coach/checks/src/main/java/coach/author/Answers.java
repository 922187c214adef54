package coach.author;

import coach.check.Check;
import coach.check.Inputs;
import coach.check.Mismatch;
import coach.check.Phrase;
import coach.check.Plain;
import coach.check.Talk;
import coach.result.Input;
import coach.sandbox.Fields;
import coach.sandbox.Sandbox;
import java.util.NoSuchElementException;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the learner's code answers on many inputs. Nothing runs until it is held to something. */
public final class Answers<I, R> {
  private final Inputs<I> inputs;
  private final Function<I, R> attempt;
  private String context = "";
  private long extraSteps;

  Answers(Inputs<I> inputs, Function<I, R> attempt) {
    this.inputs = inputs;
    this.attempt = attempt;
  }

  Answers<I, R> after(String words) {
    context = words;
    return this;
  }

  /** Lets each call take this many steps beyond the usual ten million. */
  public Answers<I, R> allowing(long steps) {
    extraSteps = steps;
    return this;
  }

  public void agreesWithReference() {
    check(attempt.andThen(Answers::plain)).agreesWithReference();
  }

  /** The model is in the test, and so goes out with a handout. */
  public void agreesWith(Function<I, ?> model) {
    check(attempt.andThen(Answers::plain))
        .agreesWith(input -> plain(model.apply(Plain.fresh(input))));
  }

  /**
   * For where several answers are right.
   *
   * @param expected words for what a right answer is, such as "the index of a largest item"
   */
  public void keeps(String expected, BiPredicate<I, R> isRight) {
    check(
            input -> {
              R answer = attempt.apply(input);
              if (!holds(isRight, input, answer)) {
                throw Mismatch.of(new Phrase(expected), plain(answer));
              }
              return plain(answer);
            })
        .passes();
  }

  /** A rule that trips over a wild answer, such as an index past the end, has found it wrong. */
  private boolean holds(BiPredicate<I, R> isRight, I input, R answer) {
    try {
      return isRight.test(Plain.fresh(input), answer);
    } catch (IndexOutOfBoundsException
        | NullPointerException
        | NoSuchElementException
        | ArithmeticException wild) {
      return false;
    }
  }

  private static boolean holdsAnObject(@Nullable Object input) {
    return input instanceof Pairs.Pair<?, ?> pair
        ? holdsAnObject(pair.first()) || holdsAnObject(pair.second())
        : input != null
            && !(input instanceof Enum<?>)
            && (Sandbox.current().code().has(input.getClass().getName())
                || Fields.items(input).stream().anyMatch(Answers::holdsAnObject));
  }

  private Check<I> check(Function<I, ?> answer) {
    if (inputs.all().stream().anyMatch(Answers::holdsAnObject)) {
      throw Check.fault(
          "One of its inputs is an object of the learner's own class, so a failure could not show how that was made. Make it inside the call, as in .check(n -> new Box(n).size()).");
    }
    return Check.check(Input.TO_BE_SEEN, inputs, answer)
        .allowing(input -> extraSteps)
        .comparing(context);
  }

  private static @Nullable Object plain(@Nullable Object answer) {
    return answer instanceof Talk talk ? talk.transcript() : Plain.of(answer);
  }
}
