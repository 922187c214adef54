package coach.tictactoe.project;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import coach.course.Text;
import coach.sandbox.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a program printed between two entries, read by the lessons' rules. */
public final class Printout {
  private static final Pattern COLOUR = Pattern.compile("\033\\[[\\d;?]*[A-Za-z]");

  private final Rules rules;
  private final List<String> lines;

  /** The squares of each line that is a row; or else null. */
  private final List<@Nullable String> rows = new ArrayList<>();

  public Printout(Rules rules, String printed) {
    this.rules = rules;
    lines =
        Console.lines(
            printed.indexOf('\033') < 0 ? printed : COLOUR.matcher(printed).replaceAll(""));
    for (String line : lines) {
      String squares = squares(line);
      rows.add(squares != null && squares.length() == rules.columns() ? squares : null);
    }
  }

  /** Null if the line holds anything that a row may not. */
  private @Nullable String squares(String line) {
    StringBuilder squares = new StringBuilder();
    for (int i = 0; i < line.length(); i++) {
      char next = line.charAt(i);
      if (isSquare(next)) {
        squares.append(next);
      } else if (!isFiller(next)) {
        return null;
      }
    }
    return squares.toString();
  }

  private boolean isSquare(int character) {
    return character == Rack.EMPTY || rules.marks().indexOf(character) >= 0;
  }

  private static boolean isFiller(int character) {
    return character == ' '
        || character == '\t'
        || character == '|'
        || (character >= '0' && character <= '9');
  }

  /** The lines of the last board, or none. Rules may stand between its rows, but no words. */
  private List<Integer> lastBoard() {
    List<Integer> last = List.of();
    for (boolean isTight : List.of(true, false)) {
      List<Integer> group = new ArrayList<>();
      for (int i = 0; i <= lines.size(); i++) {
        if (i < lines.size() && rows.get(i) != null) {
          group.add(i);
        } else if (i == lines.size()
            || isTight
            || lines.get(i).chars().anyMatch(Character::isLetter)) {
          boolean isLater =
              !group.isEmpty()
                  && (last.isEmpty() || group.get(group.size() - 1) > last.get(last.size() - 1));
          last =
              isLater && group.size() % rules.rows() == 0
                  ? group.subList(group.size() - rules.rows(), group.size())
                  : last;
          group = new ArrayList<>();
        }
      }
      if (!last.isEmpty()) {
        return last;
      }
    }
    return last;
  }

  /** The squares of the last board, row by row. */
  public Optional<String> board() {
    return Optional.of(lastBoard())
        .filter(it -> !it.isEmpty())
        .map(it -> it.stream().map(rows::get).collect(joining()));
  }

  List<String> lines() {
    return lines;
  }

  List<String> belowTheBoard() {
    List<Integer> board = lastBoard();
    return lines.subList(board.isEmpty() ? 0 : board.get(board.size() - 1) + 1, lines.size());
  }

  /** Whether a line has these words, in any case, and not as a part of longer ones. */
  public static boolean has(List<String> lines, String words) {
    Pattern whole = Pattern.compile("(?i)(?<![a-z])" + Pattern.quote(words) + "(?![a-z])");
    return lines.stream().anyMatch(line -> whole.matcher(line).find());
  }

  /** The rule that is broken, where there is no board, but something that may be meant as one. */
  Optional<String> brokenRule() {
    long count = rows.stream().filter(Objects::nonNull).count();
    String marks = rules.marks().charAt(0) + ", " + rules.marks().charAt(1) + " or a dot";
    List<String> odds =
        lines.stream().filter(line -> squares(line) == null && looksLikeARow(line)).toList();
    Optional<String> odd = odds.stream().findFirst();
    Optional<String> uneven =
        lines.stream()
            .filter(
                line ->
                    rows.get(lines.indexOf(line)) == null
                        && requireNonNullElse(squares(line), "").length() > (count > 0 ? 1 : 0))
            .findFirst();
    if (odd.isPresent() && (count > 0 || uneven.isEmpty() || odds.size() >= rules.rows())) {
      int other =
          odd.get().chars().filter(it -> !isSquare(it) && !isFiller(it)).findFirst().orElseThrow();
      return Optional.of(
          "A row holds "
              + marks
              + " for each square, and besides those only spaces, | and digits. This line has "
              + (other == 0 ? "a char that was never set" : "'" + (char) other + "'")
              + ":\n  "
              + Text.cut(odd.get(), 70));
    } else if (uneven.isPresent()) {
      int found = requireNonNull(squares(uneven.get())).length();
      return Optional.of(
          "A row is one line, with "
              + marks
              + " for each of the "
              + rules.columns()
              + " columns. This line has "
              + found
              + ":\n  "
              + Text.cut(uneven.get(), 70)
              + (found == 1 || found >= 2 * rules.columns()
                  ? "\nprintln ends a line, and print does not."
                  : ""));
    } else if (count > 0) {
      return Optional.of(
          count % rules.rows() == 0
              ? "A board's rows follow one another, with no words between them."
              : "The board has "
                  + rules.rows()
                  + " rows, but "
                  + (count == 1 ? "1 line reads as a row." : count + " lines read as rows."));
    }
    return lines.stream().filter(line -> line.matches("[|\\s\\d]*[|0][|\\s\\d]*")).count()
            >= rules.rows()
        ? Optional.of(
            "Each square must be shown as " + marks + ". Spaces and digits are passed over.")
        : Optional.empty();
  }

  /**
   * It has a row's worth of squares; or it is one of a board's worth of lines that have no words.
   */
  private boolean looksLikeARow(String line) {
    Predicate<String> isWordless =
        it ->
            !it.isBlank()
                && !it.replace("null", "")
                    .matches(".*[A-Za-z&&[^" + Pattern.quote(rules.marks()) + "]]{2}.*");
    return (line.chars().filter(this::isSquare).count() >= rules.columns() - 1
            && line.chars().filter(it -> it == Rack.EMPTY).count() > 3)
        || (isWordless.test(line)
            && lines.stream().filter(it -> squares(it) == null && isWordless.test(it)).count()
                >= rules.rows())
        || (isWordless.test(line)
            && line.chars().filter(this::isSquare).count() >= rules.columns() - 1);
  }
}
