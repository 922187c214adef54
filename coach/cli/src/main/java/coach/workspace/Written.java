package coach.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import coach.course.Course;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * A workspace's list of what the course has written there, each file and workbook cell with a
 * checksum. By it an update tells the course's from the learner's.
 */
record Written(Set<String> lines) {
  static final String FILE = "coach/written.txt";

  static final Written NOTHING = new Written(Set.of());

  private static final Pattern LINE = Pattern.compile("[0-9a-f]{8} (?!/|.*\\.\\.)[\\w./ -]+");

  static Written of(CourseFiles course) {
    Set<String> lines = new HashSet<>();
    course.own().forEach((name, bytes) -> lines.add(line(name, bytes)));
    lines.removeIf(
        line -> nameIn(line).matches("(coach|course/src)/.*")); // All that is the course's anyway.
    return new Written(lines)
        .withCells(Cells.parse(requireNonNull(course.starters().get(CourseFiles.WORKBOOK))));
  }

  /** With these cells in the place of the workbook's earlier ones. */
  Written withCells(Cells cells) {
    Set<String> all = new HashSet<>(lines);
    all.removeIf(line -> nameIn(line).equals(CourseFiles.WORKBOOK));
    cells.sources().forEach(source -> all.add(line(CourseFiles.WORKBOOK, source.getBytes(UTF_8))));
    return new Written(all);
  }

  boolean hasCell(String source) {
    return has(CourseFiles.WORKBOOK, source.getBytes(UTF_8));
  }

  static Written in(Course course, Path root) throws IOException {
    return Files.isRegularFile(root.resolve(FILE))
        ? parse(Files.readString(root.resolve(FILE), ISO_8859_1))
        : atFirstRelease(course);
  }

  static Written atFirstRelease(Course course) {
    return parse(course.text("course/first-release.txt"));
  }

  private static Written parse(String text) {
    return new Written(text.lines().filter(LINE.asMatchPredicate()).collect(toSet()));
  }

  boolean has(String name, byte[] bytes) {
    return lines.contains(line(name, bytes));
  }

  List<String> names() {
    return lines.stream().map(Written::nameIn).distinct().toList();
  }

  Written and(Written other) {
    return new Written(Stream.concat(lines.stream(), other.lines.stream()).collect(toSet()));
  }

  String text() {
    return lines.stream()
        .sorted(Comparator.comparing(Written::nameIn).thenComparing(Comparator.naturalOrder()))
        .collect(joining("\n", "# What the course wrote here. kata update reads this.\n", "\n"));
  }

  private static String nameIn(String line) {
    return line.substring(line.indexOf(' ') + 1);
  }

  /** Git and editors change the ends of lines. */
  private static String line(String name, byte[] bytes) {
    CRC32 sum = new CRC32();
    sum.update(new String(bytes, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1));
    return HexFormat.of().toHexDigits((int) sum.getValue()) + " " + name;
  }
}
