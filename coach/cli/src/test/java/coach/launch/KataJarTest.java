package coach.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KataJarTest {
  @TempDir Path home;
  private KataJar jar;
  private Path lesson;

  @BeforeEach
  void build() throws IOException {
    jar = new KataJar(home);
    put("course.yml", "package: labs\n");
    lesson = put("features/basics/01-a.feature", "one");
    Files.createDirectories(jar.file().getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar.file()))) {
      zip.putNextEntry(new ZipEntry(KataJar.STAMP));
      zip.write(jar.stamp().getBytes(UTF_8));
    }
  }

  private Path put(String name, String text) throws IOException {
    Files.createDirectories(home.resolve(name).getParent());
    return Files.writeString(home.resolve(name), text);
  }

  @Test
  void datesAndTheLearnersWorkChangeNothing() throws IOException {
    Files.setLastModifiedTime(lesson, FileTime.fromMillis(Long.MAX_VALUE / 1_000_000));
    put("exercises/src/main/java/A.java", "mine");
    put("exercises/src/test/java/mine/ATest.java", "mine");
    put("features/basics/.01-a.feature.swp", "an editor's");
    assertThat(jar.isFreshFor("update")).isTrue();
  }

  @Test
  void oneByteDoesWhateverItsDate() throws IOException {
    FileTime before = Files.getLastModifiedTime(lesson);
    Files.setLastModifiedTime(Files.writeString(lesson, "One"), before);
    assertThat(jar.isFreshFor("list")).isFalse();
  }

  @Test
  void soDoesANewName() throws IOException {
    Files.move(lesson, lesson.resolveSibling("02-a.feature"));
    assertThat(jar.isFreshFor("list")).isFalse();
  }

  @Test
  void aNotebookMattersOnlyToWhatHandsItOut() throws IOException {
    put("notebooks/1.ipynb", "{}");
    assertThat(jar.isFreshFor("list")).isTrue();
    assertThat(jar.isFreshFor("init")).isFalse();
  }

  @Test
  void halfAJarIsNotFresh() throws IOException {
    byte[] whole = Files.readAllBytes(jar.file());
    Files.write(jar.file(), Arrays.copyOf(whole, whole.length / 2));
    assertThat(jar.isFreshFor("list")).isFalse();
  }
}
