package coach.edits;

import coach.course.DataFile;
import coach.course.Resources;

/** The kinds of thing that an edit puts right. */
enum Slip {
  COMPARISON,
  EQUALITY,
  LOGIC,
  TRUTH,
  CLAUSE,
  ARITHMETIC,
  SIGN,
  NUMBER,
  TEXT,
  VALUE,
  METHOD,
  EXCEPTION,
  SWAPPED,
  STORING,
  DROPPED,
  LINE_END,
  FLOW,
  EXTRA,
  ORDER,
  MISSING,
  SHARED;

  private static final DataFile CAUSES = DataFile.parse(Resources.text("coach/edits/causes.txt"));

  String cause() {
    return CAUSES.value(name()).orElseThrow();
  }
}
