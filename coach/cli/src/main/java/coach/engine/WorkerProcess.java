package coach.engine;

import coach.course.Course;
import coach.launch.ClassData;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The parent's end of a {@link Worker}. */
final class WorkerProcess implements AutoCloseable {
  /** The last backstop, far beyond the worker's own limits. It is time on the processor. */
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  /** A worker that got less than this in as long by the clock is not slow, but stuck. */
  private static final Duration SIGN_OF_LIFE = Duration.ofSeconds(2);

  private final Process process;
  private final ObjectOutputStream jobs;
  private @Nullable ObjectInputStream replies;

  private final Course course;

  WorkerProcess(Course course, int release) throws IOException {
    this.course = course;
    List<String> command = new ArrayList<>(Engine.workersJava());
    if (Engine.classPath().endsWith("kata.jar")
        && !Engine.classPath().contains(File.pathSeparator)) {
      command.addAll(ClassData.ofJar(Path.of(Engine.classPath())).options());
    }
    command.addAll(
        List.of("-cp", Engine.classPath(), Worker.class.getName(), String.valueOf(release)));
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    course.files().sendTo(new DataOutputStream(process.getOutputStream()));
    jobs = new Wire.Out(process.getOutputStream());
  }

  Reply ask(Job<?> job) throws IOException {
    CompletableFuture<Boolean> answered = new CompletableFuture<>();
    Duration before = timeUsed();
    closeIfStuck(answered, before, before);
    try {
      send(job);
      if (replies == null) {
        InputStream in = process.getInputStream();
        int next;
        do {
          next = in.read();
        } while (next > Worker.READY);
        replies = new Wire.In(in, course);
        replies.setObjectInputFilter(
            ObjectInputFilter.Config.createFilter("coach.**;java.lang.*;java.util.*;!*"));
      }
      Object answer = replies.readObject();
      if (answer instanceof Reply reply) {

        return reply;
      }
      throw new IOException(String.valueOf(answer));
    } catch (ClassNotFoundException | EOFException e) {
      throw new IOException("the checking process ended", e);
    } finally {
      answered.complete(true);
    }
  }

  /** A busy machine makes a job take longer by the clock, and that alone never ends it. */
  private void closeIfStuck(
      CompletableFuture<Boolean> answered, Duration atStart, Duration atLastLook) {
    var unused =
        answered
            .copy()
            .completeOnTimeout(false, PATIENCE.toSeconds(), TimeUnit.SECONDS)
            .thenAccept(
                inTime -> {
                  if (inTime) {
                    return;
                  }
                  Duration now = timeUsed();
                  if (isStuck(now.minus(atStart), now.minus(atLastLook))) {
                    close();
                  } else {
                    closeIfStuck(answered, atStart, now);
                  }
                });
  }

  static boolean isStuck(Duration usedInAll, Duration usedOfLate) {
    return usedInAll.compareTo(PATIENCE) > 0 || usedOfLate.compareTo(SIGN_OF_LIFE) < 0;
  }

  private Duration timeUsed() {
    return process.info().totalCpuDuration().orElse(Duration.ZERO);
  }

  synchronized void send(Serializable message) throws IOException {
    jobs.writeObject(message);
    jobs.reset();
    jobs.flush();
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
