package coach.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A step of Maven's build, which notes in the jar what it is made from. */
public final class Stamp {
  private Stamp() {}

  /** Takes the workspace, and the folder that becomes the jar. */
  public static void main(String[] args) throws IOException {
    Files.writeString(Path.of(args[1], KataJar.STAMP), new KataJar(Path.of(args[0])).stamp());
  }
}
