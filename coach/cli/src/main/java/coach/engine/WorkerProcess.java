package coach.engine;

import coach.launch.ClassData;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The parent's end of a {@link Worker}. */
final class WorkerProcess implements AutoCloseable {
  /** The last backstop, far beyond the worker's own limits. */
  private static final long PATIENCE_SECONDS = 300;

  private final Process process;
  private final ObjectOutputStream jobs;
  private @Nullable ObjectInputStream replies;

  WorkerProcess(int release) throws IOException {
    List<String> command = new ArrayList<>(Engine.workersJava());
    if (Engine.classPath().endsWith("kata.jar")
        && !Engine.classPath().contains(File.pathSeparator)) {
      command.addAll(ClassData.ofJar(Path.of(Engine.classPath())).options());
    }
    command.addAll(
        List.of("-cp", Engine.classPath(), Worker.class.getName(), String.valueOf(release)));
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    jobs = new ObjectOutputStream(process.getOutputStream());
  }

  Reply ask(Job<?> job) throws IOException {
    CompletableFuture<Boolean> answered = new CompletableFuture<>();
    var unused =
        answered
            .completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS)
            .thenAccept(
                inTime -> {
                  if (!inTime) {
                    close();
                  }
                });
    try {
      send(job);
      if (replies == null) {
        InputStream in = process.getInputStream();
        int next;
        do {
          next = in.read();
        } while (next > Worker.READY);
        replies = new ObjectInputStream(in);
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
