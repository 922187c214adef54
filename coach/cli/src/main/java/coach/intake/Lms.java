package coach.intake;

import static java.util.Objects.requireNonNullElse;

import coach.course.Times;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The shapes of a class's download, each known by how it names its entries. */
public enum Lms {
  MOODLE(
      "a Moodle download", "(.+?)(?:_(\\d+))?_assignsubmission_(?:file|onlinetext)_?(?<file>.*)"),
  BLACKBOARD(
      "a Blackboard download",
      "(.+_([^_]+))_attempt_(\\d{4}-\\d\\d-\\d\\d)-(\\d\\d-\\d\\d-\\d\\d)_?(?<file>.*)"),
  BRIGHTSPACE(
      "a Brightspace download",
      "((\\d+)-\\d+ - (.+?) ?- ((?:(?!- ).){0,30}\\d{4}.*?))(?: - (?<file>.+))?"),
  GRADESCOPE("a Gradescope export", "submission_\\d+(?<file>)"),
  CANVAS(
      "a Canvas download",
      "(?:(LATE_)?anon_(\\w+?)|(.*?)_(LATE_|late_)?(\\d+))_(?:(\\d{1,18})_|(?=(?:text|link)\\.html))(?<file>.+)"),
  FOLDERS("a folder or a file for each", "(?<file>.*)");

  /** An entry, and whose it is. */
  record Named(Receipt receipt, Upload upload) {}

  private final String description;
  private final Pattern shape;

  Lms(String description, String shape) {
    this.description = description;
    this.shape = Pattern.compile(shape, Pattern.DOTALL);
  }

  public String description() {
    return description;
  }

  /** The first shape that at least half of these entries have. */
  static Lms of(List<FileEntry> entries) {
    return Stream.of(values())
        .filter(
            lms -> entries.stream().filter(lms::fits).count() * 2 >= Math.max(1, entries.size()))
        .filter(lms -> lms != CANVAS || lms.givesEachIdOneName(entries))
        .findFirst()
        .orElse(FOLDERS);
  }

  /** Dated names, such as s01_2026_03_02.zip, look like Canvas's, with one id for everyone. */
  private boolean givesEachIdOneName(List<FileEntry> entries) {
    List<Author> authors = entries.stream().map(entry -> read(entry).receipt().author()).toList();
    return authors.stream().map(Author::id).distinct().count()
        == authors.stream().distinct().count();
  }

  boolean fits(FileEntry entry) {
    return shape.matcher(entry.name()).matches() && !(this == CANVAS && entry.isFolder());
  }

  /** An entry of another shape is taken for a student too, so that no work is lost. */
  Named read(FileEntry entry) {
    Matcher name = shape.matcher(entry.name());
    if (!fits(entry) || !name.matches()) {
      return FOLDERS.read(entry);
    }
    long order = this == CANVAS && name.group(6) != null ? Long.parseLong(name.group(6)) : 0;
    Upload upload = new Upload(entry.isFolder() ? "" : name.group("file"), entry, order);
    return new Named(receipt(name, entry.isFolder()), upload);
  }

  /** What the name of a file says, if it is of this shape. */
  public Optional<Receipt> receipt(String fileName) {
    Matcher name = shape.matcher(fileName);
    return name.matches() ? Optional.of(receipt(name, false)) : Optional.empty();
  }

  private Receipt receipt(Matcher name, boolean isFolder) {
    return switch (this) {
      case MOODLE ->
          by(requireNonNullElse(name.group(2), name.group(1)), name.group(1))
              .answeredAs(
                  name.group(1)
                      + (name.group(2) == null ? "" : "_" + name.group(2))
                      + "_assignsubmission_file_",
                  "");
      case BLACKBOARD ->
          by(name.group(1), name.group(2))
              .at(name.group(3) + " " + name.group(4).replace('-', ':'));
      case BRIGHTSPACE ->
          by(name.group(2), name.group(3))
              .at(
                  Times.plain(
                      name.group(4).replaceFirst("(?<=\\d{4} \\d\\d?)[_ .](?=\\d\\d\\b)", ":")))
              .answeredAs(name.group(1) + " - ", "");
      case CANVAS -> canvas(name);
      case GRADESCOPE, FOLDERS -> {
        String stem =
            isFolder
                ? name.group()
                : name.group().replaceFirst("(?i)(\\.tar|\\.java)?\\.\\w+$", "");
        yield by(stem, stem);
      }
    };
  }

  private Receipt by(String id, String name) {
    return Receipt.of(new Author(this, id, name, List.of()));
  }

  /** Canvas names a comment's file after the upload that it answers. A text entry is no upload. */
  private Receipt canvas(Matcher name) {
    Receipt receipt =
        name.group(2) != null
            ? by(name.group(2), "anon_" + name.group(2))
            : by(name.group(5), name.group(3).isEmpty() ? name.group(5) : name.group(3));
    return receipt
        .late(name.group(1) != null || name.group(4) != null ? "yes" : "no")
        .answeredAs(
            name.group().substring(0, name.start("file")),
            name.group(6) == null ? "" : name.group("file"));
  }
}
