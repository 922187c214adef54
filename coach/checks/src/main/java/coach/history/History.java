package coach.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.Course;
import coach.course.SavedText;
import coach.course.Sources;
import coach.course.Stage;
import coach.result.Verdict;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Every version of a learner's files that was judged, or that a command replaced. */
public final class History {
  private final Path workspace;
  private final Store store;
  private Sources lastSeen;

  public History(Course course, Path workspace) {
    this(course.starters().with(course.testStarters()), workspace);
  }

  /** Takes files that are not worth keeping. */
  History(Sources starters, Path workspace) {
    this.lastSeen = starters;
    this.workspace = workspace;
    this.store = new Store(workspace.resolve(".kata/history"));
  }

  /**
   * Keeps files that are about to be judged. A folder that cannot be written still gets verdicts.
   */
  public synchronized void keep(Sources sources) {
    try {
      for (Map.Entry<String, String> file : sources.files().entrySet()) {
        if (!lastSeen.text(file.getKey()).equals(Optional.of(file.getValue()))) {
          byte[] content = file.getValue().getBytes(UTF_8);
          KeptVersion version = checked(file.getKey(), content);
          if (!Files.exists(store.fileOf(version))) {
            store.add(version, content);
          }
        }
      }
      lastSeen = lastSeen.with(sources);
    } catch (IOException readOnly) {
      // It is tried again with the next save.
    }
  }

  /**
   * Remembers a pass. Of a stage that fails, it tells whether an earlier version can be put back.
   */
  public Verdict record(Verdict verdict, Sources sources) {
    Stage stage = verdict.stage();
    try {
      if (verdict.passed() && !verdict.skipped()) {
        Map<KeptVersion, byte[]> files = new LinkedHashMap<>();
        for (String file :
            Stream.concat(
                    Stream.of(stage.file()), sources.where(stage::holds).files().keySet().stream())
                .distinct()
                .toList()) {
          byte[] content = sources.text(file).orElse("").getBytes(UTF_8);
          files.put(checked(file, content), content);
        }
        if (!filesOfLastPass(stage).stream()
            .map(KeptVersion::hash)
            .toList()
            .equals(files.keySet().stream().map(KeptVersion::hash).toList())) {
          store.setLastPass(stage.id(), files);
        }
      }
      return verdict.failure() != null && hasChanged(stage, sources)
          ? verdict.restorable()
          : verdict;
    } catch (IOException readOnly) {
      return verdict;
    }
  }

  private static KeptVersion checked(String file, byte[] content) {
    return new KeptVersion(
        now(), KeptVersion.hashOf(content), Stage.path(file), KeptVersion.CHECKED, "");
  }

  /** Gives where the old content is kept. */
  Path keepReplaced(Path file, byte[] old, byte[] fresh, String event) throws IOException {
    String path = workspace.relativize(file).toString().replace(File.separatorChar, '/');
    KeptVersion version =
        new KeptVersion(now(), KeptVersion.hashOf(old), path, event, KeptVersion.hashOf(fresh));
    store.add(version, old);
    return store.fileOf(version);
  }

  private static Instant now() {
    return Instant.now().truncatedTo(ChronoUnit.SECONDS);
  }

  /** The oldest first. */
  public List<KeptVersion> versions() throws IOException {
    return store.all();
  }

  public Optional<KeptVersion> lastPass(Stage stage) throws IOException {
    return filesOfLastPass(stage).stream().findFirst();
  }

  /** The stage's file, and then any others of its program. */
  public List<KeptVersion> filesOfLastPass(Stage stage) throws IOException {
    return store.lastPass(stage.id());
  }

  /**
   * A version, with those of a program's other files that passed with it, or were replaced with it.
   */
  public List<KeptVersion> keptWith(Stage stage, KeptVersion version) throws IOException {
    List<KeptVersion> pass = filesOfLastPass(stage);
    return pass.contains(version)
        ? pass
        : versions().stream()
            .filter(
                it ->
                    it.equals(version)
                        || (version.wasReplaced()
                            && it.event().equals(version.event())
                            && Duration.between(it.time(), version.time()).abs().toSeconds() <= 1
                            && !it.path().equals(version.path())))
            .toList();
  }

  public byte[] content(KeptVersion version) throws IOException {
    return Files.readAllBytes(store.fileOf(version));
  }

  public String text(KeptVersion version) throws IOException {
    return SavedText.of(content(version)).text();
  }

  /** Whether the stage has passed, and its own code is now another. */
  public boolean hasChanged(Stage stage, Sources sources) throws IOException {
    for (KeptVersion last : filesOfLastPass(stage)) {
      if (Difference.in(
              stage,
              text(last),
              sources.text(last.path().replace(Stage.SOURCE_ROOT, "")).orElse(""))
          .exists()) {
        return true;
      }
    }
    return false;
  }
}
