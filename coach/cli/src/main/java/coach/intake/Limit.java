package coach.intake;

import coach.course.BadInput;
import coach.course.Text;
import java.io.IOException;
import java.io.InputStream;

/** How large one submission may be. Each limit is far above any real one. */
enum Limit {
  JAVA_FILE(500_000, "bytes in one Java file"),
  TEST_FILE(2_000_000, "bytes in one file of tests"),
  JAVA_IN_ALL(5_000_000, "bytes of Java"),
  NOTEBOOK(20_000_000, "bytes in one notebook"),
  ZIP(100_000_000, "bytes in one archive"),
  UNPACKED(250_000_000, "bytes when unpacked"),
  FILES(10_000, "files and folders"),
  ZIP_ENTRIES(100_000, "entries in one archive"),
  ZIP_DEPTH(5, "zips or other archives, one inside another"),
  FOLDER_DEPTH(50, "folders, one inside another");

  private final int most;
  private final String what;

  Limit(int most, String what) {
    this.most = most;
    this.what = what;
  }

  int most() {
    return most;
  }

  void check(long amount) {
    if (amount > most) {
      throw new BadInput(
          "The submission is over the limit of " + Text.number(most) + " " + what + ".");
    }
  }

  byte[] read(Entry file) throws IOException {
    check(file.size());
    try (InputStream in = file.open()) {
      byte[] bytes = in.readNBytes(most + 1);
      check(bytes.length);
      return bytes;
    }
  }
}
