package coach.check;

import coach.course.Text;
import coach.result.Place;
import coach.result.Value;
import coach.result.Words;
import coach.sandbox.Frames;
import coach.sandbox.Refused;
import coach.sandbox.Stop;
import java.util.ConcurrentModificationException;
import java.util.InputMismatchException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts an exception, or a stop, in plain words, with the learner's own line. */
public record Thrown(Throwable thrown, Frames learner) {
  /** The message of the exception that every starter throws. */
  public static final String TODO = "TODO: replace this line with your code";

  private static final Pattern BOUNDS = Pattern.compile("[Ii]ndex:? (-?\\d+)\\D+(\\d+)");

  /** What happened, to follow "your code". */
  public String what() {
    if (thrown instanceof Stop stop) {
      return switch (stop.reason()) {
        case ENDLESS -> "did not end, and was stopped";
        case FLOOD -> "printed without end, and was stopped";
        case RECURSION -> "called itself without end";
        case MEMORY -> "filled the memory";
        case SLOW -> "was too slow to check";
        case EXIT -> "tried to end the whole program";
        case KEYBOARD -> "waited for the real keyboard";
        case MORE_INPUT -> "asked for another line";
      };
    }
    if (thrown.getClass() == LinkageError.class) {
      return "reached code that cannot be run";
    }
    return isTodo() ? "reached a TODO line" : "threw " + Refused.typeOf(thrown).getSimpleName();
  }

  /** What stands in the place of an answer. */
  public Value value() {
    boolean isCostly = thrown instanceof Stop stop && stop.reason() != Stop.Reason.MORE_INPUT;
    boolean isCutShort =
        isTodo()
            || thrown.getClass() == LinkageError.class
            || (thrown instanceof Stop slow && slow.reason() == Stop.Reason.SLOW);
    return new Value(
        isCostly ? Value.Kind.STOPPED : Value.Kind.THROWN,
        List.of(what()),
        List.of(),
        Refused.typeOf(thrown).getSimpleName(),
        isCutShort);
  }

  public Words why() {
    return thrown instanceof Stop stop ? whyStopped(stop) : whyThrown();
  }

  /** The line to edit: where this stage's own code was, even if it had called an earlier one. */
  public @Nullable Place place() {
    List<StackTraceElement> frames = frames();
    int own = frames.size();
    while (own > 0 && learner.otherStage(frames.get(own - 1)).isEmpty()) {
      own--;
    }
    return frames.isEmpty()
        ? null
        : Place.of(frames.get(own == frames.size() || isTodo() ? 0 : own));
  }

  private Words whyStopped(Stop stop) {
    String loop = ". What is meant to end that loop, and does it ever happen?";
    return switch (stop.reason()) {
      case ENDLESS -> Words.of("Your code goes round and round at ", where(), loop);
      case FLOOD -> Words.of("Your code keeps printing in the loop at ", where(), loop);
      case RECURSION ->
          Words.of(
              "The call at ",
              where(),
              " keeps leading to another, and here none of them returns. Each call must come closer to a case that returns without calling again.");
      case MEMORY ->
          Words.of("The memory ran out at ", where(), ". Does something there grow without end?");
      case SLOW ->
          Words.of(
              "Each call ends, but together they take over a hundred times the steps that they need. Look for work that is repeated.");
      case EXIT ->
          Words.of(
              "System.exit, at ", where(), ", ends the tests too. To leave a method, use return.");
      case KEYBOARD ->
          Words.of(
              "At ",
              where(),
              " you read from System.in, where nothing is typed. All that this call needs is in what it is given.");
      case MORE_INPUT ->
          Words.of(
              "At ",
              where(),
              " you read one more line than was typed. A person would be left waiting.");
    };
  }

  private Words whyThrown() {
    String message =
        Text.cut(
            Values.show(new Phrase(String.valueOf(thrown.getMessage()))).replace('\n', ' '), 120);
    if (isTodo()) {
      return frames().stream()
          .findFirst()
          .flatMap(learner::otherStage)
          .map(stage -> Words.of("This needs " + stage.mention() + ", which is not written yet."))
          .orElse(
              Words.of(
                  "The starter's TODO is still at ",
                  where(),
                  ". Replace that line with your code."));
    } else if (thrown.getClass() == LinkageError.class) {
      return Words.of("The method at ", where(), " " + message + ".");
    } else if (thrown instanceof IncompatibleClassChangeError
        || thrown instanceof NoClassDefFoundError) {
      return Words.of(
          "A class or a member that this stage needs is missing, or is not declared as the starter had it.");
    }
    return Words.of("At ", where(), ", ", meaning(message));
  }

  private String meaning(String message) {
    Matcher bounds = BOUNDS.matcher(message);
    if (thrown instanceof IndexOutOfBoundsException) {
      return bounds.find()
          ? "index " + bounds.group(1) + " is used, but " + range(bounds.group(2))
          : "an index is used that is past the end, or below 0.";
    } else if (thrown instanceof NullPointerException) {
      return "something is null, and is used as if it held a value.";
    } else if (thrown instanceof NumberFormatException) {
      return "text that is not an int is turned into one, and nothing catches the exception.";
    } else if (thrown instanceof InputMismatchException) {
      return "a Scanner is asked for a number, but finds something else. Read the whole line as text first.";
    } else if (thrown instanceof NoSuchElementException && message.equals("No value present")) {
      return "you take the value out of an Optional that is empty.";
    } else if (thrown instanceof IllegalStateException && message.equals("Scanner closed")) {
      return "you read from a Scanner that was closed. Leave it open: more is still to be read.";
    } else if ((thrown instanceof NoSuchElementException
            && message.matches("No line found|null")
            && isFromAScanner())
        || message.equals("Stream closed")) {
      return "there is nothing more to read. Was System.in closed? Closing any Scanner on it does that, for all the others too.";
    } else if (thrown instanceof ConcurrentModificationException) {
      return "a list is changed while a loop is going through it.";
    } else if (thrown instanceof UnsupportedOperationException
        && thrown.getMessage() == null
        && isFromTheLibrary()) {
      return "a collection is changed that cannot be, such as one from List.of. An ArrayList can.";
    } else if (thrown instanceof ArithmeticException && message.equals("/ by zero")) {
      return "a number is divided by zero.";
    }
    return "an exception is thrown that nothing catches"
        + (thrown.getMessage() == null ? "." : ": \"" + message + "\".");
  }

  private static String range(String length) {
    return length.equals("0")
        ? "there is nothing there to index."
        : "the indices there go from 0 to " + (Long.parseLong(length) - 1) + ".";
  }

  private Words where() {
    Place own = place();
    if (own == null) {
      return Words.of("some point");
    }
    Place inner = Place.of(frames().get(0));
    return inner.equals(own)
        ? Words.of(own)
        : Words.of(
            inner, " (called from ", inner.file().equals(own.file()) ? Words.line(own) : own, ")");
  }

  private List<StackTraceElement> frames() {
    return learner.own(thrown.getStackTrace());
  }

  private boolean isFromTheLibrary() {
    return Stream.of(thrown.getStackTrace())
        .limit(1)
        .anyMatch(frame -> frame.getClassName().startsWith("java.util."));
  }

  private boolean isFromAScanner() {
    return Stream.of(thrown.getStackTrace())
        .limit(1)
        .anyMatch(frame -> frame.getClassName().equals("java.util.Scanner"));
  }

  private boolean isTodo() {
    return thrown instanceof UnsupportedOperationException && TODO.equals(thrown.getMessage());
  }
}
