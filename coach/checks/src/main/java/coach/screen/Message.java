package coach.screen;

import static java.util.stream.Collectors.joining;

import coach.course.Lesson;
import coach.course.Stage;
import coach.course.Text;
import coach.result.Edit;
import coach.result.Failure;
import coach.result.Input;
import coach.result.Quote;
import coach.result.Status;
import coach.result.Symptom;
import coach.result.Value;
import coach.result.Verdict;
import coach.result.Words;
import coach.sandbox.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * A verdict or a failure in words. A surface may draw some paragraphs itself, or leave them out.
 */
public record Message(List<Paragraph> paragraphs) {
  public static final String HIDDEN =
      "The tests that you have pass. This one was hidden, and runs only in grading.";

  private static final int PRINTED_LINES = 8;
  private static final int QUOTED_LINES = 4;

  /** Holds a typed line such as "0 2" together while a long call is wrapped. */
  private static final String GLUE = "\u00a0";

  /** What a paragraph is for. */
  public enum Role {
    HEADLINE,
    PICTURE,
    DETAIL,
    QUOTE,
    CAUSE,
    PRINTED,
    LESSON
  }

  /** Its text is in {@link Colour}, and fits the screen. */
  public record Paragraph(Role role, String text) {}

  public Message {
    paragraphs = paragraphs.stream().filter(paragraph -> !paragraph.text().isEmpty()).toList();
  }

  public static Message of(Verdict verdict) {
    List<Paragraph> all = new ArrayList<>();
    boolean usesLater =
        verdict.waitsFor().stream().anyMatch(other -> other.number() > verdict.stage().number());
    String earlier = verdict.waitsFor().stream().map(Stage::mention).collect(joining(", "));
    all.add(
        new Paragraph(
            Role.HEADLINE,
            Text.wrap(
                switch (verdict.status()) {
                  case PASSED -> verdict.skipped() ? "Filled in by kata skip." : "Passed.";
                  case CARRIED ->
                      "This is right once the "
                          + (usesLater ? "stages that it uses" : "earlier stages")
                          + " are. Still to be put right: "
                          + earlier
                          + ".";
                  case FAILED ->
                      earlier.isEmpty()
                          ? ""
                          : "This could not be judged until "
                              + earlier
                              + (verdict.waitsFor().size() == 1 ? " is" : " are")
                              + " right. As it stands:";
                  case TODO -> "";
                })));
    if (verdict.isHidden()) {
      all.add(new Paragraph(Role.HEADLINE, Text.wrap(HIDDEN)));
    }
    if (verdict.stage().isProgram()
        && verdict.failure() != null
        && verdict.failure().symptom() instanceof Symptom.WrongAnswer wrong
        && wrong.wrong() == wrong.tried()) {
      // A program has no starter by which to tell that a stage is not begun.
      all.add(new Paragraph(Role.LESSON, Lesson.of(verdict.stage()).task()));
    }
    if (verdict.failure() != null) {
      verdict
          .failure()
          .origin()
          .flatMap(origin -> step(verdict.stage(), origin.step()))
          .ifPresent(step -> all.add(new Paragraph(Role.HEADLINE, step)));
      all.addAll(of(verdict.failure()).paragraphs);
    }
    if (verdict.status() == Status.TODO) {
      Lesson lesson = Lesson.of(verdict.stage());
      all.add(
          verdict.stage().isProgram() ? 0 : all.size(),
          new Paragraph(
              Role.LESSON,
              lesson.task() + (verdict.stage().isProgram() ? "" : "\n\n" + lesson.example())));
    }
    return new Message(all);
  }

  /** A lesson's steps are its lines that begin "Step 1." and so on. */
  private static Optional<String> step(Stage stage, int number) {
    return number == 0
        ? Optional.empty()
        : Lesson.source(stage)
            .lines()
            .map(String::strip)
            .filter(line -> line.startsWith("Step " + number + ". "))
            .findFirst()
            .map(line -> Colour.BOLD.on("In the lesson: " + line));
  }

  public static Message of(Failure failure) {
    List<Paragraph> all = new ArrayList<>();
    BiConsumer<Role, String> add = (role, text) -> all.add(new Paragraph(role, text));
    Symptom symptom = failure.symptom();
    Quote quote = failure.quote();
    add.accept(Role.HEADLINE, Text.wrap(headline(failure)));
    if (symptom instanceof Symptom.Ran ran) {
      Optional<Input> input = failure.input();
      input
          .filter(Input::isPictured)
          .ifPresent(it -> add.accept(Role.PICTURE, Text.prefix("  ", it.picture().text())));
      add.accept(
          Role.DETAIL, input.map(Message::call).orElse("") + SideBySide.of(ran.comparison()));
      add.accept(
          Role.QUOTE,
          quote == null ? "" : "Look at " + Words.line(quote.place()) + ":\n" + quoted(quote));
    } else {
      add.accept(Role.QUOTE, quote == null ? "" : quoted(quote));
    }
    if (symptom instanceof Symptom.DoesNotCompile error && !error.javaSays().isEmpty()) {
      add.accept(Role.DETAIL, SideBySide.row("Java says", Text.safe(error.javaSays())));
    } else if (symptom instanceof Symptom.Hunt hunt) {
      add.accept(Role.DETAIL, HuntText.table(hunt));
    } else if (symptom instanceof Symptom.Note note && note.comparison() != null) {
      add.accept(Role.DETAIL, SideBySide.of(note.comparison()));
    }
    add.accept(Role.CAUSE, failure.cause() == null ? "" : Text.wrap(failure.cause().toString()));
    add.accept(Role.PRINTED, symptom instanceof Symptom.Ran ran ? printed(ran) : "");
    return new Message(all);
  }

  /** What is wrong, in a line of any length. */
  public static String headline(Failure failure) {
    Symptom symptom = failure.symptom();
    if (symptom instanceof Symptom.WrongAnswer wrong) {
      String subject = wrong.input().general();
      String all = Text.count(wrong.tried(), wrong.noun());
      String tally =
          wrong.wrong() == wrong.tried() ? "all " + all : Text.number(wrong.wrong()) + " of " + all;
      if (wrong.input().isSequence()) {
        return "These calls follow one another"
            + (wrong.input().java().contains("2 = ") ? "" : " on one object")
            + ", and the last goes wrong:";
      }
      return subject
          + (wrong.tried() < 2
              ? " goes wrong here:"
              : " is wrong on "
                  + tally
                  + (wrong.input().isRun() ? ". The shortest:" : ". The simplest:"));
    } else if (symptom instanceof Symptom.Hunt hunt) {
      return HuntText.headline(hunt);
    } else if (symptom instanceof Symptom.DoesNotCompile error) {
      int line = error.place().line();
      // A notebook's "this cell" can stand where a file's name does.
      return Text.safe(error.place().fileName()).replaceFirst("^this ", "This ")
          + " does not compile yet."
          + (line == 0 ? "" : " Line " + line + ":");
    }
    return symptom instanceof Symptom.FailedExample example
        ? Text.safe(example.heading())
        : ((Symptom.Note) symptom).words().toString();
  }

  /** The line as it is, and as it should be. */
  public static String edit(Edit edit) {
    String after =
        edit.after().isBlank()
            ? "Delete it."
            : "Make it:\n" + Text.prefix("  ", Text.safe(edit.after().stripIndent().strip()));
    return "Line "
        + edit.place().line()
        + " is:\n"
        + Text.prefix("  ", Text.safe(edit.before().stripIndent().strip()))
        + "\n"
        + after;
  }

  /** A line of source with its number, and a caret beneath it where the column is known. */
  public static String quoted(Quote quote) {
    String code = quote.code().replace('\t', ' ');
    int column = Math.max(0, Math.min(quote.column(), code.length()));
    String whole = Text.safe(code.strip());
    int caret =
        Math.min(whole.length(), Text.safe(code.substring(0, column).stripLeading()).length());
    String margin = "  " + quote.place().line() + " | ";
    int width = Text.WIDTH - margin.length();
    // Of a line that would fill the screen, only what is around the caret.
    int from = Math.max(0, caret - 2 * width);
    String rest =
        Text.cut(from == 0 ? whole : "..." + whole.substring(from + 3), QUOTED_LINES * width);
    caret -= from;
    List<String> lines = new ArrayList<>();
    do {
      int space = rest.lastIndexOf(' ', width - 1);
      int end = rest.length() <= width ? rest.length() : space > width / 2 ? space + 1 : width;
      lines.add(
          ((lines.isEmpty() ? margin : margin.replaceAll("\\d", " ")) + rest.substring(0, end))
              .stripTrailing());
      rest = rest.substring(end);
      if (quote.column() >= 0 && caret >= 0 && (caret < end || rest.isEmpty())) {
        lines.add(" ".repeat(margin.length() + caret) + "^");
      }
      caret -= end;
    } while (!rest.isEmpty());
    return String.join("\n", lines);
  }

  private static String call(Input input) {
    if (input.isRun()) {
      return input.isPictured() || input.typing().lines().isEmpty()
          ? ""
          : SideBySide.row("typed", input.typed()) + "\n";
    }
    String call = input.particular();
    if (input.isSequence()) {
      return Text.prefix("  ", call) + "\n\n";
    }
    return call.equals(input.general())
        ? ""
        : SideBySide.row("call", call.replaceAll("(?<=\\w) (?=[\\w-]+\")", GLUE)).replace(GLUE, " ")
            + "\n";
  }

  /**
   * The last lines of a dialogue, but the first of a flood: where that was cut off means nothing.
   */
  private static String printed(Symptom.Ran ran) {
    List<String> lines =
        ran.printed().lines().map(line -> Text.cut(Text.safe(line), Text.WIDTH - 4)).toList();
    String shown = String.join("\n", lines).stripTrailing();
    // Below a program's picture, its last lines would be that picture once more.
    boolean isDrawn =
        ran instanceof Symptom.WrongAnswer wrong
            && wrong.input().isRun()
            && (ran.comparison().is(Value.Kind.PICTURE) || !ran.comparison().after().isEmpty());
    int most = isDrawn ? 3 : PRINTED_LINES;
    if (lines.size() > most) {
      shown =
          ran.comparison().is(Value.Kind.STOPPED)
              ? String.join("\n", lines.subList(0, most - 1)) + "\n..."
              : "...\n" + String.join("\n", lines.subList(lines.size() - most + 1, lines.size()));
    }
    String heading =
        shown.contains(Console.TYPED)
            ? "What your code printed, and what was typed:\n"
            : "Your code printed:\n";
    return shown.isEmpty() ? "" : heading + Text.prefix("  > ", shown);
  }

  public Message only(Role... roles) {
    return new Message(
        paragraphs.stream()
            .filter(paragraph -> List.of(roles).contains(paragraph.role()))
            .toList());
  }

  public String coloured() {
    return paragraphs.stream().map(Paragraph::text).collect(joining("\n\n"));
  }

  public String text() {
    return Colour.strip(coloured());
  }
}
