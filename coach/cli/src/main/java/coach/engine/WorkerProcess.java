package coach.engine;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The parent's end of a {@link Worker}. */
final class WorkerProcess implements AutoCloseable {
  /** The last backstop, far beyond the worker's own limits. */
  private static final long PATIENCE_SECONDS = 300;

  private static final List<String> OPTIONS =
      List.of(
          "-Xms256m",
          "-Xmx256m",
          "-XX:+UseSerialGC",
          // Most code here runs briefly, so it is not profiled, and only the hottest is optimised.
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:-C1ProfileBranches",
          "-XX:-C1ProfileVirtualCalls",
          "-XX:-C1ProfileInlinedCalls",
          "-XX:-C1ProfileCheckcasts",
          "-XX:Tier4InvocationThreshold=1000000",
          "-XX:Tier4MinInvocationThreshold=500000",
          "-XX:Tier4CompileThreshold=3000000",
          "-XX:Tier4BackEdgeThreshold=5000000",
          "-XX:-OmitStackTraceInFastThrow",
          "-XX:-UsePerfData",
          "-Xlog:disable",
          "-Duser.language=en",
          "-Duser.country=US",
          "-Dfile.encoding=UTF-8");

  private static final Passes PASSES = new Passes();

  private final Map<String, Integer> told = new HashMap<>();
  private final Process process;
  private final ObjectOutputStream jobs;
  private @Nullable ObjectInputStream replies;

  WorkerProcess() throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(OPTIONS);
    command.addAll(List.of("-cp", Engine.classPath(), Worker.class.getName()));
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    jobs = new ObjectOutputStream(process.getOutputStream());
  }

  Reply ask(Job job) throws IOException {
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
      send(job.knowing(PASSES.news(job.stage(), told)));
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
        Optional.ofNullable(reply.ran()).ifPresent(ran -> PASSES.add(job.stage(), ran));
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

  /** Asks first, so that the worker can take its temporary files away. */
  @Override
  public void close() {
    process.destroy();
    try {
      process.waitFor(3, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    process.destroyForcibly();
  }
}
