package coach.intake;

import coach.course.BadInput;
import coach.course.Course;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
  private final Course course;
  private final List<Submission> submissions;
  private final List<String> ignored;

  /** If it may be one student's work, that is named for the student, as it would be in a class. */
  public Download(Course course, Path path, boolean mayBeOne) throws IOException {
    this.course = course;
    FileEntry top = DiskEntry.chosen(path);
    boolean isOne =
        mayBeOne
            && (Lms.of(List.of(top)) != Lms.FOLDERS
                || !(top.isFolder() || top.name().matches("(?is).*\\.zip")));
    zip = top.isFolder() || isOne ? null : openZip(path);
    List<FileEntry> entries =
        isOne ? List.of(top) : unwrapped(zip == null ? top : ZipListing.top(top.name(), zip));
    if (mayBeOne && isOneSubmission(workIn(entries)) && !workIn(entries).isEmpty()) {
      entries = List.of(top);
    }
    List<FileEntry> work = workIn(entries);
    lms = Lms.of(work);
    if (work.isEmpty()) {
      throw new BadInput(path + " holds no submissions.");
    } else if (lms == Lms.FOLDERS && isOneSubmission(work)) {
      throw new BadInput(path + " is one submission and not a class: use kata check for it.");
    }
    submissions = byAttempt(work, new AuthorLists(lms, entries));
    ignored =
        lms == Lms.FOLDERS
            ? entries.stream().filter(Download::isNoStudent).map(FileEntry::name).toList()
            : List.of();
  }

  public Lms lms() {
    return lms;
  }

  /** One for each attempt. */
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
      return ZipListing.read(bytes);
    } catch (IOException e) {
      bytes.close();
      throw new BadInput(path + " is neither a folder nor a whole zip file.");
    }
  }

  /** Looks inside a lone folder that only wraps the class. */
  private List<FileEntry> unwrapped(FileEntry folder) throws IOException {
    List<FileEntry> entries = new ArrayList<>();
    for (FileEntry each : folder.children()) {
      if (!each.isLitter()) {
        entries.add(each);
      }
    }
    List<FileEntry> work = workIn(entries);
    if (work.size() == 1
        && work.get(0).isFolder()
        && Lms.of(work) == Lms.FOLDERS
        && !isOneSubmission(work)) {
      List<FileEntry> inner = unwrapped(work.get(0));
      List<FileEntry> students = workIn(inner);
      boolean isClass =
          Lms.of(students) != Lms.FOLDERS
              || (students.size() > 1 && students.stream().noneMatch(this::isPartOfProject));
      return isClass ? inner : entries;
    }
    return entries;
  }

  private static List<FileEntry> workIn(List<FileEntry> entries) {
    return entries.stream().filter(each -> !isNoStudent(each)).toList();
  }

  private static boolean isNoStudent(FileEntry entry) {
    return !entry.isFolder()
        && NO_STUDENT.matcher(entry.name()).matches()
        && Lms.of(List.of(entry)) == Lms.FOLDERS;
  }

  private boolean isOneSubmission(List<FileEntry> entries) {
    return entries.stream().allMatch(this::isPartOfProject)
        || entries.stream().anyMatch(each -> each.name().matches("exercises|pom\\.xml"));
  }

  private boolean isPartOfProject(FileEntry entry) {
    return entry.name().matches("exercises|src|pom\\.xml|notebooks|workbook\\.ipynb")
        || (course.packageName() + ".").startsWith(entry.name() + ".")
        || course.tracks().contains(entry.name())
        || (FileKind.JAVA.fits(entry.name())
            && JavaFile.courseFile(course, entry.name().replace(".java", "")).isPresent());
  }

  /** Canvas numbers its files, and does not tell which of them came together. */
  private List<Submission> byAttempt(List<FileEntry> entries, AuthorLists lists) {
    Map<List<Object>, List<Lms.Named>> attempts = new LinkedHashMap<>();
    for (FileEntry entry : entries) {
      Lms.Named read = lms.read(entry);
      Receipt receipt = lists.behind(read.receipt());
      attempts
          .computeIfAbsent(
              List.of(
                  receipt.authors().stream().map(Author::key).toList(),
                  receipt.submitted(),
                  read.upload().order()),
              key -> new ArrayList<>())
          .add(new Lms.Named(receipt, read.upload()));
    }
    List<Submission> found = new ArrayList<>();
    for (List<Lms.Named> files : attempts.values()) {
      found.add(
          new Submission(
              Receipt.ofAll(files.stream().map(Lms.Named::receipt).toList()),
              files.stream()
                  .map(Lms.Named::upload)
                  .filter(each -> !AuthorLists.isReceipt(each.entry()))
                  .toList(),
              ""));
    }
    found.addAll(lists.withoutFiles());
    return found;
  }

  @Override
  public void close() throws IOException {
    if (zip != null) {
      zip.close();
    }
  }
}
