package coach.classroom;

import coach.course.Resources;
import coach.course.Sources;
import coach.grade.Attempt;
import coach.intake.Author;
import coach.intake.HandedIn;
import coach.intake.Lms;
import coach.intake.Receipt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Migrates a results folder of format 2. It kept one attempt of each student, as it was graded, in
 * a file that holds these records.
 */
final class SecondFormat {
  private record Saved(Who student, Checked work, String partner, int attempts) {}

  private record Who(String name, Lms lms, Label label) {}

  private record Label(
      String id, String name, String feedbackPrefix, String shownAs, List<String> aliases) {}

  private record Checked(String workId, String submitted, String late, Feedback feedback) {}

  private record Feedback(List<String> notes, Sources sources, Set<String> unread) {}

  private static final Pattern CANVAS_FILE = Pattern.compile("(?s).*_(\\d{1,18})_");

  private SecondFormat() {}

  static List<Attempt> attempts(Path folder, ContentStore store) throws IOException {
    Path students = folder.resolve(StoredClass.FOLDER + "students");
    Map<String, List<Saved>> byWork = new LinkedHashMap<>();
    for (String name :
        Files.isDirectory(students) ? Resources.filesUnder(students) : List.<String>of()) {
      Saved saved =
          ContentStore.GSON.fromJson(Files.readString(students.resolve(name)), Saved.class);
      boolean mayBeShared =
          saved.student.lms == Lms.GRADESCOPE
              && saved.partner.isEmpty()
              && saved.work.workId.startsWith("submission_");
      byWork
          .computeIfAbsent(mayBeShared ? saved.work.workId : name, key -> new ArrayList<>())
          .add(saved);
    }
    return byWork.values().stream().map(group -> attempt(group, store)).toList();
  }

  private static Attempt attempt(List<Saved> group, ContentStore store) {
    Saved first = group.get(0);
    List<Author> authors =
        group.stream()
            .map(Saved::student)
            .map(who -> new Author(who.lms, who.label.id, who.label.name, who.label.aliases))
            .toList();
    Receipt receipt =
        new Receipt(
            authors,
            first.work.submitted,
            first.work.late,
            first.student.label.feedbackPrefix,
            first.student.label.shownAs);
    Feedback feedback = first.work.feedback;
    return first.partner.isEmpty()
        ? attempt(
            receipt,
            feedback.sources,
            feedback.sources.files().isEmpty() || !feedback.unread.isEmpty()
                ? feedback.notes.stream().findFirst().orElse("")
                : "",
            first.attempts,
            store)
        : attempt(
            receipt.at(""),
            new Sources(Map.of()),
            "Only the work of " + first.partner + " was kept: merge the download again.",
            1,
            store);
  }

  /**
   * An attempt of which only the graded files were kept.
   *
   * @param note what the student was told, which says why any file is missing
   */
  static Attempt attempt(
      Receipt receipt, Sources sources, String note, int soleOf, ContentStore store) {
    Matcher file = CANVAS_FILE.matcher(receipt.feedbackPrefix());
    long order =
        receipt.author().lms() == Lms.CANVAS && !receipt.shownAs().isEmpty() && file.matches()
            ? Long.parseLong(file.group(1))
            : 0;
    // A text was read to its end, so one without code was rightly given no points.
    boolean isInDoubt =
        note.matches(
                "(?s).*(could not be read|none of them was graded|over the limit|Not graded\\. |was kept:|is a link).*")
            || note.matches("There is no \\.java file, only (?!\\S+\\.(txt|md|html?)\\.).*");
    List<HandedIn> parts =
        isInDoubt
            ? List.of(HandedIn.of(sources, order), HandedIn.unreadable(note))
            : List.of(HandedIn.of(sources, order));
    return new Attempt(
        receipt, 1, order, List.of(store.keep(HandedIn.ofAll(parts))), false, Math.max(1, soleOf));
  }
}
