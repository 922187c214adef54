package coach.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import coach.course.Disk;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The folder {@code .kata/history}: a plain file for each content, a log of them, and for each
 * stage the line of its last pass. Maven, kata and a notebook may all write at once, so each takes
 * a lock.
 */
final class Store {
  /** Past this it is thinned to three quarters. */
  private static final long MOST_BYTES = 16 << 20;

  /** What a file takes on most disks is a multiple of this. */
  private static final int BLOCK = 4096;

  private interface Change {
    void make() throws IOException;
  }

  private final Path folder;

  /** Counted when it is first needed, and added to from then on. */
  private long bytesUsed = -1;

  Store(Path folder) {
    this.folder = folder;
  }

  Path fileOf(KeptVersion version) {
    return folder.resolve(version.fileName());
  }

  void add(KeptVersion version, byte[] content) throws IOException {
    locked(
        () -> {
          if (!Files.exists(fileOf(version))) {
            bytesUsed = (bytesUsed < 0 ? measured() : bytesUsed) + onDisk(content.length);
            Disk.write(fileOf(version), content);
          }
          Files.writeString(
              log(), version.line(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
          bytesUsed += bytesUsed < 0 ? 0 : version.line().length();
          if (bytesUsed > MOST_BYTES) {
            thin();
          }
        });
  }

  /** The oldest first. */
  List<KeptVersion> all() throws IOException {
    return versionsIn(log()).filter(version -> Files.exists(fileOf(version))).toList();
  }

  /** The stage's file, and then any others of its program. */
  List<KeptVersion> lastPass(String stage) throws IOException {
    return versionsIn(passes().resolve(stage)).filter(it -> Files.exists(fileOf(it))).toList();
  }

  void setLastPass(String stage, Map<KeptVersion, byte[]> files) throws IOException {
    locked(
        () -> {
          for (Map.Entry<KeptVersion, byte[]> file : files.entrySet()) {
            if (!Files.exists(fileOf(file.getKey()))) {
              Disk.write(fileOf(file.getKey()), file.getValue());
            }
          }
          Disk.write(
              passes().resolve(stage),
              files.keySet().stream().map(KeptVersion::line).collect(joining()));
        });
  }

  /**
   * Drops every other version of the older half, again and again, so that the past grows sparser
   * with age. What a command replaced goes only when nothing else is left to drop.
   */
  private void thin() throws IOException {
    List<KeptVersion> kept = new ArrayList<>(all());
    Set<String> pinned = new HashSet<>();
    for (Path pass : filesIn(passes())) {
      versionsIn(pass).forEach(version -> pinned.add(version.fileName()));
    }
    for (boolean sparesReplaced : List.of(true, false)) {
      for (List<String> spare = spare(kept, pinned, sparesReplaced);
          spare.size() > 1 && measured() > MOST_BYTES * 3 / 4;
          spare = spare(kept, pinned, sparesReplaced)) {
        Set<String> dropped = new HashSet<>();
        for (int i = 0; i < spare.size() / 2; i += 2) {
          dropped.add(spare.get(i));
          Files.delete(folder.resolve(spare.get(i)));
        }
        kept.removeIf(version -> dropped.contains(version.fileName()));
      }
    }
    Disk.write(log(), kept.stream().map(KeptVersion::line).collect(joining()));
    bytesUsed = measured();
  }

  /** The files that may go, in the order in which they were last seen. */
  private static List<String> spare(
      List<KeptVersion> versions, Set<String> pinned, boolean sparesReplaced) {
    Set<String> names = new LinkedHashSet<>();
    for (KeptVersion version : versions) {
      names.remove(version.fileName());
      names.add(version.fileName());
    }
    versions.stream()
        .filter(it -> sparesReplaced && it.wasReplaced())
        .forEach(it -> names.remove(it.fileName()));
    names.removeAll(pinned);
    return List.copyOf(names);
  }

  private long measured() throws IOException {
    return filesIn(folder).stream().mapToLong(file -> onDisk(file.toFile().length())).sum();
  }

  private static long onDisk(long length) {
    return (length + BLOCK - 1) / BLOCK * BLOCK;
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  private static Stream<KeptVersion> versionsIn(Path file) throws IOException {
    return Files.isRegularFile(file)
        ? new String(Files.readAllBytes(file), UTF_8)
            .lines()
            .flatMap(line -> KeptVersion.parse(line).stream())
        : Stream.empty();
  }

  private Path log() {
    return folder.resolve("log.txt");
  }

  private Path passes() {
    return folder.resolve("passed");
  }

  private void locked(Change change) throws IOException {
    Path ignore = folder.resolve(".gitignore");
    synchronized (Store.class) {
      if (!Files.exists(ignore)) {
        Disk.write(ignore, "*\n");
      }
      try (FileChannel channel =
          FileChannel.open(
              folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        channel.lock();
        change.make();
      }
    }
  }
}
