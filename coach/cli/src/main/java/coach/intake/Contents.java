package coach.intake;

import coach.course.BadInput;
import coach.course.Text;
import coach.intake.Unpacking.Spot;
import coach.source.SavedText;
import coach.workspace.SavedNotebook;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What one submission holds, sorted by kind. */
final class Contents implements Unpacking.Reader {
  /** A notebook that a student wrote in. */
  record Workbook(String origin, long order, SavedNotebook notebook) {}

  /** The parts of a whole project that are ours, and not the student's. */
  private static final Pattern OURS =
      Pattern.compile("(?s)(.*/)?(src/test|solutions/src|coach/(second|checks|cli|sample-class))");

  private static final Pattern OURS_IN_A_PROJECT =
      Pattern.compile("(?s)solutions|features|docs|coach/(?!starters\\b).*");

  private final List<JavaFile> java = new ArrayList<>();
  private final List<JavaFile> pasted = new ArrayList<>();
  private final List<Workbook> workbooks = new ArrayList<>();
  private final List<String> others = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final List<String> troubles;
  private long javaBytes;
  private long documentBytes;

  /**
   * Reads everything that can hold code.
   *
   * @throws BadInput as soon as a limit is passed
   */
  Contents(List<Upload> uploads) {
    troubles = Unpacking.walk(uploads, Contents::isOurs, this);
  }

  private static boolean isOurs(Spot spot) {
    return OURS.matcher(spot.path()).matches()
        || OURS_IN_A_PROJECT.matcher(spot.inProject()).matches();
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

  /** The paths of the files that are neither Java nor a notebook. */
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

  @Override
  public void unpacked(String format, Spot spot) {
    notes.add(Text.cut(spot.path(), 120) + " was unpacked, as " + format + ".");
  }

  @Override
  public void read(Entry file, Spot spot) throws IOException {
    if (file.isJava()) {
      readJava(Limit.JAVA_FILE.read(file), spot);
    } else if (file.isNotebook()) {
      readNotebook(file, spot);
    } else {
      others.add(spot.path());
      // A long text beside the code is no reason to refuse the code.
      if (file.isDocument()
          && file.size() <= Limit.JAVA_FILE.most()
          && documentBytes <= Limit.JAVA_IN_ALL.most()) {
        byte[] bytes = Limit.JAVA_FILE.read(file);
        documentBytes += bytes.length;
        pasted.addAll(codeIn(Encoding.of(bytes).text(), spot));
      }
    }
  }

  private void readJava(byte[] bytes, Spot spot) throws IOException {
    countJava(bytes.length);
    Encoding read = Encoding.of(bytes);
    String text = read.text();
    String name = Text.cut(spot.path(), 120);
    mustBeText(text);
    JavaFile file = JavaFile.of(spot.path(), spot.order(), text);
    boolean isPage = WebPage.isOne(text);
    boolean isWrapped = isPage || PastedCode.hasFences(text);
    List<JavaFile> inside = isWrapped || file.types().isEmpty() ? codeIn(text, spot) : List.of();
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
              + name
              + (isPage
                  ? " was taken out of a web page."
                  : " was taken from between Markdown fences."));
    }
    if (!read.name().isEmpty()) {
      notes.add(name + " was read as " + read.name() + ".");
    }
  }

  private static void mustBeText(String text) throws Unreadable {
    if (text.startsWith("{\\rtf")) {
      throw new Unreadable("it is rich text (RTF), and must be saved as plain text");
    } else if (text.startsWith("%PDF")) {
      throw new Unreadable("it is a PDF under another name");
    } else if (text.startsWith("PK\3\4")) {
      throw new Unreadable("it is a zip or a Word document under another name");
    } else if (text.startsWith("\u00ca\u00fe\u00ba\u00be")) {
      throw new Unreadable("it is a compiled class under another name");
    }
  }

  private void readNotebook(Entry file, Spot spot) throws IOException {
    if (file.size() > Limit.NOTEBOOK.most()) {
      throw new Unreadable("it is too large: clear its outputs, and save it again");
    }
    String json = SavedText.of(Limit.NOTEBOOK.read(file)).text();
    SavedNotebook notebook =
        SavedNotebook.of(json)
            .orElseThrow(
                () ->
                    new Unreadable(
                        WebPage.isOne(json)
                            ? "it is a saved web page, and not a notebook"
                            : "it is damaged"));
    if (notebook.isForTeaching(file.name())) {
      if (spot.inProject().isEmpty()) {
        others.add(spot.path() + " (a teaching notebook, which holds the course's answers)");
      }
      return;
    }
    long length = notebook.code().stream().mapToLong(String::length).sum();
    Limit.JAVA_FILE.check(length);
    countJava(length);
    workbooks.add(new Workbook(spot.path(), spot.order(), notebook));
    notebook.ordinaryCells().stream()
        .flatMap(cell -> codeIn(cell, spot).stream())
        .filter(each -> !each.name().equals(PastedCode.NO_CLASS))
        .forEach(pasted::add);
  }

  private void countJava(long bytes) {
    javaBytes += bytes;
    Limit.JAVA_IN_ALL.check(javaBytes);
  }

  private static List<JavaFile> codeIn(String text, Spot spot) {
    boolean isPage = WebPage.isOne(text) || spot.path().matches("(?is).*\\.html?");
    return PastedCode.in(isPage ? WebPage.text(text) : text).stream()
        .map(code -> JavaFile.of(spot.path(), spot.order(), code))
        .toList();
  }
}
