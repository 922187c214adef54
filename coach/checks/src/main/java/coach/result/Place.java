package coach.result;

import java.io.Serializable;

/** A line of one of the learner's files, or 0 for no line. The path is from the source root. */
public record Place(String file, int line) implements Serializable {
  public static Place of(StackTraceElement frame) {
    String name = frame.getClassName().replace('.', '/');
    String folder = name.substring(0, name.lastIndexOf('/') + 1);
    return new Place(folder + frame.getFileName(), frame.getLineNumber());
  }

  public String fileName() {
    return file.substring(file.lastIndexOf('/') + 1);
  }

  /** For the middle of a sentence. */
  public String mention() {
    return (line == 0 ? "a line" : "line " + line) + " of " + fileName();
  }
}
