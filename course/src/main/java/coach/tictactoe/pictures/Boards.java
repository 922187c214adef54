package coach.tictactoe.pictures;

import static java.util.stream.Collectors.joining;

import coach.sandbox.Fields;
import coach.screen.Escape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a board by its shape. It is read from the fields, so no code of the learner's runs.
 */
final class Boards {
  private static final int LARGEST = 10;

  private Boards() {}

  /** The squares, row by row; or nothing, if this is no board. */
  static List<List<String>> read(@Nullable Object value) {
    if (value != null && value.getClass().getSimpleName().equals("Board")) {
      List<List<List<String>>> found =
          Fields.of(value).values().stream()
              .map(field -> squares(field, true))
              .filter(rows -> !rows.isEmpty())
              .toList();
      return found.size() == 1 ? found.get(0) : List.of();
    }
    return squares(value, false);
  }

  private static List<List<String>> squares(@Nullable Object value, boolean isInBoard) {
    boolean mayBe =
        isInBoard
            || value instanceof char[][]
            || value instanceof String[][]
            || (value instanceof String[] flat && flat.length == 9);
    List<?> items =
        !mayBe
            ? List.of()
            : value instanceof String text && text.length() <= LARGEST * LARGEST
                ? Fields.items(text.toCharArray())
                : Fields.items(value);
    if (items.size() > LARGEST * LARGEST) {
      return List.of();
    }
    int size = (int) Math.sqrt(items.size());
    List<List<?>> rows = new ArrayList<>();
    if (!items.isEmpty()
        && isSquare(items.get(0))
        && !(value instanceof char[][])
        && size * size == items.size()
        && size > 1) {
      IntStream.range(0, size)
          .forEach(row -> rows.add(items.subList(row * size, (row + 1) * size)));
    } else {
      items.forEach(row -> rows.add(Fields.items(row)));
    }
    boolean isBoard =
        rows.size() <= LARGEST
            && rows.stream()
                .allMatch(
                    row ->
                        !row.isEmpty()
                            && row.size() <= LARGEST
                            && row.stream().allMatch(Boards::isSquare));
    return isBoard
        ? rows.stream().map(row -> row.stream().map(Boards::square).toList()).toList()
        : List.of();
  }

  private static boolean isSquare(@Nullable Object item) {
    return item == null
        || item instanceof Character
        || (item instanceof String text && text.length() < 4);
  }

  private static String square(@Nullable Object item) {
    String text =
        item == null || item.equals('\0') ? "~" : item.equals(' ') ? "·" : item.toString();
    return text.isEmpty() ? "\"\"" : Escape.line(text);
  }

  /** As the lessons draw a board of strings, and as {@code print} draws any other. */
  static String picture(List<List<String>> rows, boolean hasBars) {
    return rows.stream()
        .map(row -> hasBars ? "| " + String.join(" | ", row) + " |" : String.join(" ", row))
        .collect(
            joining(
                "\n",
                "",
                rows.stream().anyMatch(row -> row.contains("~"))
                    ? hasBars ? "  (~ is null)" : "  (~ is not set)"
                    : ""));
  }

  /** On one line: {@code XO./.X./...}. */
  static String sketch(List<List<String>> rows) {
    return rows.stream()
        .map(row -> String.join("", row).replaceAll("[ _]", "."))
        .collect(joining("/"));
  }
}
