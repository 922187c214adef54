package coach.intake;

import coach.course.BadInput;
import coach.course.Course;
import coach.screen.Escape;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A whole class's work: a folder or a zip, with an entry for each student or as an LMS gives it.
 */
public final class Download implements Closeable {
  /** A folder with a file of this name holds the results of grading, and is no student's work. */
  public static final String RESULTS_MARK = ".kata-results";

  private static final Pattern NO_STUDENT =
      Pattern.compile("(?is)index\\.html|readme(\\.\\w+)?|.*\\.(csv|xlsx?|ya?ml|md|json)");

  private final @Nullable ZipFile zip;
  private final Lms lms;
  private final List<Submission> submissions;
  private final List<String> ignored;

  public Download(Path path) throws IOException {
    this(path, false);
  }

  /** If it may be one student's work, that is named for the student, as it would be in a class. */
  public Download(Path path, boolean mayBeOne) throws IOException {
    Entry top = OnDisk.chosen(path);
    boolean isOne =
        mayBeOne
            && (Lms.of(List.of(top)) != Lms.FOLDERS
                || !(top.isFolder() || top.name().matches("(?is).*\\.zip")));
    zip = top.isFolder() || isOne ? null : openZip(path);
    List<Entry> entries =
        isOne ? List.of(top) : unwrapped(zip == null ? top : InZip.top(top.name(), zip));
    if (mayBeOne && isOneSubmission(workIn(entries)) && !workIn(entries).isEmpty()) {
      entries = List.of(top);
    }
    List<Entry> work = workIn(entries);
    lms = Lms.of(work);
    if (work.isEmpty()) {
      throw new BadInput(path + " holds no submissions.");
    } else if (lms == Lms.FOLDERS && isOneSubmission(work)) {
      throw new BadInput(path + " is one submission and not a class: use kata check for it.");
    }
    submissions = byStudent(work, new Submitters(lms, entries));
    ignored =
        lms == Lms.FOLDERS
            ? entries.stream().filter(Download::isNoStudent).map(Entry::name).toList()
            : List.of();
  }

  public Lms lms() {
    return lms;
  }

  /** In order of name. */
  public List<Submission> submissions() {
    return submissions;
  }

  /** The names of the files that were not taken for a student's. */
  public List<String> ignored() {
    return ignored;
  }

  private static ZipFile openZip(Path path) throws IOException {
    var bytes = Files.newByteChannel(path);
    try {
      return InZip.read(bytes);
    } catch (IOException e) {
      bytes.close();
      throw new BadInput(path + " is neither a folder nor a whole zip file.");
    }
  }

  /** Looks inside a lone folder that only wraps the class. */
  private static List<Entry> unwrapped(Entry folder) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (Entry each : folder.children()) {
      if (!each.isLitter()) {
        entries.add(each);
      }
    }
    List<Entry> work = workIn(entries);
    if (work.size() == 1
        && work.get(0).isFolder()
        && Lms.of(work) == Lms.FOLDERS
        && !isOneSubmission(work)) {
      List<Entry> inner = unwrapped(work.get(0));
      List<Entry> students = workIn(inner);
      boolean isClass =
          Lms.of(students) != Lms.FOLDERS
              || (students.size() > 1 && students.stream().noneMatch(Download::isPartOfProject));
      return isClass ? inner : entries;
    }
    return entries;
  }

  private static List<Entry> workIn(List<Entry> entries) {
    return entries.stream().filter(each -> !isNoStudent(each)).toList();
  }

  private static boolean isNoStudent(Entry entry) {
    return !entry.isFolder()
        && NO_STUDENT.matcher(entry.name()).matches()
        && Lms.of(List.of(entry)) == Lms.FOLDERS;
  }

  private static boolean isOneSubmission(List<Entry> entries) {
    return entries.stream().allMatch(Download::isPartOfProject)
        || entries.stream().anyMatch(each -> each.name().matches("exercises|pom\\.xml"));
  }

  private static boolean isPartOfProject(Entry entry) {
    return entry.name().matches("exercises|src|tictactoe|pom\\.xml|notebooks|workbook\\.ipynb")
        || Course.tracks().contains(entry.name())
        || (entry.isJava() && JavaFile.courseFile(entry.name().replace(".java", "")).isPresent());
  }

  private List<Submission> byStudent(List<Entry> entries, Submitters submitters) {
    Map<String, List<Lms.Labelled>> byId = new TreeMap<>();
    for (Entry entry : entries) {
      Lms.Labelled read = lms.read(entry);
      for (Label label : submitters.behind(read.label())) {
        byId.computeIfAbsent(label.id(), id -> new ArrayList<>())
            .add(new Lms.Labelled(label, read.upload()));
      }
    }
    Map<String, Integer> namesakes = new HashMap<>();
    byId.values().forEach(all -> namesakes.merge(all.get(0).label().name(), 1, Integer::sum));
    List<Submission> found = new ArrayList<>();
    for (List<Lms.Labelled> all : byId.values()) {
      Label label = all.get(0).label();
      String name =
          label.name()
              + (namesakes.getOrDefault(label.name(), 1) > 1 ? " (" + label.id() + ")" : "");
      found.add(Submission.of(Escape.line(Normalizer.normalize(name, Normalizer.Form.NFC)), all));
    }
    found.sort(Comparator.comparing(Submission::student, String.CASE_INSENSITIVE_ORDER));
    return found;
  }

  @Override
  public void close() throws IOException {
    if (zip != null) {
      zip.close();
    }
  }
}
