package coach.grade;

import static java.util.stream.Collectors.joining;

import coach.course.BadInput;
import coach.source.SavedText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A CSV file, as a person or a spreadsheet saved it: in any usual encoding, with any separator. */
public record Sheet(List<List<String>> rows) {
  private static final int LARGEST = 50_000_000;
  private static final Pattern UNSEEN = Pattern.compile("\\p{Cf}");
  private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");

  /**
   * Reads from the first row that the test accepts, leaving out titles above it, and empty rows.
   * There are no rows if it accepts none.
   */
  public static Sheet read(Path file, Predicate<List<String>> isFirstRow) throws IOException {
    String text = textOf(file);
    boolean isBroken = false;
    for (char separator : ",;\t|".toCharArray()) {
      CSVFormat format =
          CSVFormat.DEFAULT
              .builder()
              .setDelimiter(separator)
              .setIgnoreSurroundingSpaces(text.contains(separator + " \""))
              .get();
      try (CSVParser parser = CSVParser.parse(text, format)) {
        List<List<String>> rows =
            parser.stream()
                .map(CSVRecord::toList)
                .filter(row -> row.stream().anyMatch(cell -> !tidy(cell).isEmpty()))
                .toList()
                .stream()
                .dropWhile(isFirstRow.negate())
                .toList();
        if (!rows.isEmpty()) {
          return new Sheet(rows);
        }
      } catch (UncheckedIOException notWithThisSeparator) {
        isBroken |= text.lines().findFirst().orElse("").indexOf(separator) >= 0;
      }
    }
    if (isBroken) {
      throw new BadInput(file + " has a quotation mark that is not closed, or is out of place.");
    }
    return new Sheet(List.of());
  }

  private static String textOf(Path file) throws IOException {
    if (Files.isDirectory(file) || Files.size(file) > LARGEST) {
      throw new BadInput(file + " is not a CSV file.");
    }
    String text = SavedText.of(Files.readAllBytes(file)).text();
    if (text.startsWith("PK\3\4") || text.contains("\0")) {
      throw new BadInput(file + " is not a CSV file: in the spreadsheet, save it as CSV.");
    }
    return text.replace("\u001a", "");
  }

  /** The first column with one of these headings, whatever their case, or -1. */
  static int column(List<String> header, String headings) {
    return IntStream.range(0, header.size())
        .filter(i -> tidy(header.get(i)).matches("(?iu)" + headings))
        .findFirst()
        .orElse(-1);
  }

  static String cell(List<String> row, int column) {
    return column < 0 || column >= row.size() ? "" : tidy(row.get(column));
  }

  private static String tidy(String cell) {
    return SPACES.matcher(UNSEEN.matcher(cell).replaceAll("")).replaceAll(" ").strip();
  }

  /** With commas, and in the line ends of the standard. */
  public String text() {
    return rows.stream()
        .map(row -> CSVFormat.DEFAULT.format(row.toArray()) + "\r\n")
        .collect(joining());
  }
}
