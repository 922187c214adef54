package coach.intake;

import coach.course.BadInput;
import coach.course.Course;
import coach.workspace.SavedNotebook;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What one submission holds besides tests, sorted by kind. */
final class HandedInCode {
  /** A notebook that a student wrote in. */
  record Workbook(String origin, long order, SavedNotebook notebook) {}

  /** The parts of a whole project that are ours, and not the student's. */
  private static final Pattern OURS =
      Pattern.compile("(^|/)(src/test|solutions/src|coach/(second|checks|cli|sample-class))/");

  private static final Pattern OURS_IN_A_PROJECT =
      Pattern.compile("(solutions|features|course)/|coach/(?!starters/)");

  private final List<JavaFile> java = new ArrayList<>();
  private final List<JavaFile> pasted = new ArrayList<>();
  private final List<Workbook> workbooks = new ArrayList<>();
  private final List<String> others = new ArrayList<>();
  private final List<String> notes;
  private final List<String> troubles;
  private final Course course;
  private long javaLength;

  /**
   * Looks for code in each text.
   *
   * @throws BadInput as soon as a limit is passed
   */
  HandedInCode(Course course, HandedIn handedIn) {
    this.course = course;
    notes = new ArrayList<>(handedIn.notes());
    troubles = new ArrayList<>(handedIn.troubles());
    troubles.removeIf(trouble -> OURS.matcher(trouble).find());
    for (HandedIn.Item file : handedIn.texts()) {
      try {
        if (!file.isUnder(OURS, OURS_IN_A_PROJECT)) {
          read(file);
        }
      } catch (Unreadable e) {
        troubles.add(file.shortPath() + " could not be read: " + e.getMessage() + ".");
      }
    }
  }

  /** From the files that are named as Java. */
  List<JavaFile> java() {
    return java;
  }

  /** The classes in other texts, and in the ordinary cells of notebooks. */
  List<JavaFile> pasted() {
    return pasted;
  }

  List<Workbook> workbooks() {
    return workbooks;
  }

  /** The paths of the texts that are neither Java nor a workbook. */
  List<String> others() {
    return others;
  }

  /** What was done to read the Java files. */
  List<String> notes() {
    return notes;
  }

  /** A sentence for each file that could not be read. */
  List<String> troubles() {
    return troubles;
  }

  private void read(HandedIn.Item file) throws Unreadable {
    Optional<SavedNotebook> notebook =
        file.text().stripLeading().startsWith("{")
            ? SavedNotebook.of(course, file.text())
            : Optional.empty();
    if (notebook.isPresent()) {
      readNotebook(notebook.get(), file);
    } else if (file.is(FileKind.JAVA)) {
      readJava(file);
    } else if (file.is(FileKind.NOTEBOOK)) {
      throw new Unreadable(
          WebPage.isOne(file.text())
              ? "it is a saved web page, and not a notebook"
              : "it is damaged");
    } else {
      others.add(file.path());
      pasted.addAll(file.is(FileKind.DOCUMENT) ? codeIn(file.text(), file) : List.of());
    }
  }

  private void readJava(HandedIn.Item item) throws Unreadable {
    String text = item.text();
    countJava(text.length());
    mustBeText(text);
    JavaFile file = JavaFile.of(course, item.path(), item.order(), text);
    boolean isPage = WebPage.isOne(text);
    boolean isWrapped = isPage || PastedCode.hasFences(text);
    List<JavaFile> inside = isWrapped || file.types().isEmpty() ? codeIn(text, item) : List.of();
    if (isPage && inside.isEmpty()) {
      throw new Unreadable("it is a saved web page, with no Java in it");
    } else if (!inside.isEmpty()) {
      java.addAll(inside);
    } else if (file.isEdited() || !file.isInStartersFolder()) {
      java.add(file);
    }
    if (isWrapped && !inside.isEmpty()) {
      notes.add(
          "The code in "
              + item.shortPath()
              + (isPage
                  ? " was taken out of a web page."
                  : " was taken from between Markdown fences."));
    }
    if (!item.note().isEmpty()) {
      notes.add(item.note());
    }
  }

  private static void mustBeText(String text) throws Unreadable {
    if (text.startsWith("{\\rtf")) {
      throw new Unreadable("it is rich text (RTF), and must be saved as plain text");
    } else if (text.startsWith("%PDF")) {
      throw new Unreadable("it is a PDF under another name");
    } else if (text.startsWith("PK\3\4")) {
      throw new Unreadable("it is a zip or a Word document under another name");
    } else if (text.substring(0, Math.min(8, text.length())).contains("\0")) {
      throw new Unreadable("it is a compiled class, or some other file that is not text");
    }
  }

  private void readNotebook(SavedNotebook notebook, HandedIn.Item item) {
    if (notebook.isForTeaching()) {
      if (item.inProject().isEmpty()) {
        others.add(item.path() + " (a teaching notebook, which holds the course's answers)");
      }
      return;
    }
    countJava(notebook.code().stream().mapToLong(String::length).sum());
    workbooks.add(new Workbook(item.path(), item.order(), notebook));
    notebook.ordinaryCells().stream()
        .flatMap(cell -> codeIn(cell, item).stream())
        .filter(each -> !each.name().equals(PastedCode.NO_CLASS))
        .forEach(pasted::add);
  }

  private void countJava(long length) {
    javaLength += length;
    Limit.JAVA_IN_ALL.check(javaLength);
  }

  private List<JavaFile> codeIn(String text, HandedIn.Item item) {
    boolean isPage = WebPage.isOne(text) || item.path().matches("(?is).*\\.html?");
    return PastedCode.in(isPage ? WebPage.text(text) : text).stream()
        .map(code -> JavaFile.of(course, item.path(), item.order(), code))
        .toList();
  }
}
